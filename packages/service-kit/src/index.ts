export * from "./account-settings.js";
export type { Caller, Role } from "./caller.js";
export * from "./caller-address.js";
export * from "./campaigns.js";
export {
  type AccessTable,
  ANYBODY,
  FINANCE,
  GUESTS,
  hasRole,
  MARKETING,
  OPERATORS,
  ownerOf,
  PERSONALIZED,
  PLAYERS,
  readers,
  SERVICES,
  STAFF,
  SUPPORT,
  WITHOUT_CUSTOMERS,
} from "./grpc/access.js";
export {
  type Call,
  GIVEN_REQUEST_ID_HEADER,
  REQUEST_ID,
  SOCKET_HEADER,
  type Transport,
} from "./grpc/call.js";
export * from "./grpc/call-queues.js";
export { type Answer, type BoundMethod, decodeRequest, runStream, runUnary } from "./grpc/method.js";
export * from "./grpc/read-pacer.js";
export {
  bindMethods,
  type GrpcServer,
  type ServerOptions,
  type Service,
  startGrpcServer,
} from "./grpc/server.js";
export type { Handlers } from "./grpc/service.js";
export { type Ending, firstRequest, type Stream } from "./grpc/stream.js";
export * from "./health.js";
export * from "./http-server.js";
export * from "./launch.js";
export * from "./logger.js";
export * from "./metrics-server.js";
export * from "./outgoing-http.js";
export * from "./paced.js";
export * from "./public-name.js";
export { connectRedis } from "./redis/connect.js";
export * from "./redis/redis-connection.js";
export * from "./redis/redis-settings.js";
export * from "./redis/redis-time.js";
export * from "./redis/script-batch.js";
export * from "./redis/sorted-sets.js";
export * from "./redis/subscriber.js";
export type { PubSubCommands } from "./redis/topology.js";
export * from "./repeat.js";
export * from "./request-fields.js";
export * from "./rpc-error.js";
export * from "./settings.js";
export * from "./shared-settings.js";
export { subjectAttributes } from "./subject.js";
export * from "./tokens.js";
export * from "./tracing/call-spans.js";
export {
  currentSpan,
  type Span,
  type TraceHeaders,
  type Tracer,
  tracerOf,
  withSpan,
} from "./tracing/spans.js";
export * from "./tracing/start.js";
