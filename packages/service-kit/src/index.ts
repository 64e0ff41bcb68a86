export * from "./auth/account-settings.js";
export * from "./auth/blocked-subjects.js";
export type { Caller, Role } from "./auth/caller.js";
export * from "./auth/public-name.js";
export * from "./auth/tokens.js";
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
export * from "./grpc/campaigns.js";
export { type Answer, type BoundMethod, decodeRequest, runUnary } from "./grpc/method.js";
export * from "./grpc/read-pacer.js";
export * from "./grpc/request-fields.js";
export * from "./grpc/rpc-error.js";
export {
  bindMethods,
  type GrpcServer,
  type ServerOptions,
  type Service,
  startGrpcServer,
} from "./grpc/server.js";
export type { Handlers } from "./grpc/service.js";
export { type Ending, firstRequest, type Stream } from "./grpc/stream.js";
export * from "./http/caller-address.js";
export * from "./http/http-server.js";
export * from "./http/outgoing-http.js";
export * from "./monitoring/audit-values.js";
export * from "./monitoring/health.js";
export * from "./monitoring/logger.js";
export * from "./monitoring/metrics-server.js";
export { subjectAttributes } from "./monitoring/subject.js";
export { connectRedis } from "./redis/connect.js";
export * from "./redis/redis-connection.js";
export * from "./redis/redis-settings.js";
export * from "./redis/redis-time.js";
export * from "./redis/script-batch.js";
export * from "./redis/sorted-sets.js";
export * from "./redis/subscriber.js";
export type { PubSubCommands } from "./redis/topology.js";
export * from "./settings/launch.js";
export * from "./settings/settings.js";
export * from "./settings/shared-settings.js";
export * from "./timers/paced.js";
export * from "./timers/repeat.js";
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
