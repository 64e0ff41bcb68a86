import { setTimeout as sleep } from "node:timers/promises";
import * as grpc from "@grpc/grpc-js";
import { HealthImplementation } from "grpc-health-check";
import type { BlockedSubjects } from "../auth/blocked-subjects.js";
import type { Tokens } from "../auth/tokens.js";
import type { Logger } from "../monitoring/logger.js";
import { formatAddress, type Launch } from "../settings/launch.js";
import type { ServerSettings } from "../settings/shared-settings.js";
import type { Tracer } from "../tracing/spans.js";
import type { AccessRule, AccessTable } from "./access.js";
import { type BoundMethod, grpcHandler, wireFormat } from "./method.js";
import { addReflection } from "./reflection.js";
import { startCounting } from "./report-call.js";
import type { Handlers, MethodDefinition, ServiceDefinition } from "./service.js";

const SHUTDOWN_GRACE_MS = 3000;

export interface Service<Definition extends ServiceDefinition> {
  readonly definition: Definition;
  readonly access: AccessTable<Definition>;
  readonly handlers: Handlers<Definition>;
  /** Methods that are called too often to log each call. Methods without side effects always count as such. */
  readonly routineMethods?: readonly (keyof Definition["methods"])[];
  /** Methods that another service calls every few seconds. They continue a caller's trace, but never start one. */
  readonly polledMethods?: readonly (keyof Definition["methods"])[];
}

export interface ServerOptions {
  readonly settings: ServerSettings;
  readonly log: Logger;
  readonly tracer?: Tracer | undefined;
  /** Needed unless every method is open to anybody. */
  readonly tokens?: Tokens;
  readonly blocked?: BlockedSubjects;
}

interface GrpcServerOptions<Definitions extends readonly ServiceDefinition[]> extends ServerOptions {
  readonly services: { readonly [Index in keyof Definitions]: Service<Definitions[Index]> };
}

export interface GrpcServer {
  /** `host:port` */
  readonly address: string;
  /** The methods by their paths, for a caller in the same process. */
  readonly methods: ReadonlyMap<string, BoundMethod>;
  /** Sets what health checks answer. A server starts as not serving. */
  setServing(serving: boolean): void;
  /** Takes no more calls, and gives those under way a moment to end. End streams first. */
  stop(): Promise<void>;
}

/** Serves the services, with health and reflection. */
export async function startGrpcServer<const Definitions extends readonly ServiceDefinition[]>(
  { host, port }: Launch,
  options: GrpcServerOptions<Definitions>,
): Promise<GrpcServer> {
  const { services, settings } = options;
  const names = services.map(({ definition }) => definition.fullName);
  const server = new grpc.Server({
    "grpc.max_receive_message_length": settings.maxMessageBytes,
    "grpc.max_concurrent_streams": 50_000,
    "grpc.keepalive_time_ms": 30_000,
    "grpc.keepalive_timeout_ms": 20_000,
    "grpc.enable_channelz": 0,
  });
  const methods = new Map(services.flatMap((service) => [...bindMethods(service, options)]));
  for (const [path, method] of methods) {
    startCounting(method.report);
    const definition = { [path]: wireFormat(path, method.definition) } as grpc.ServiceDefinition;
    server.addService(definition, { [path]: grpcHandler(method) });
  }
  addReflection(server, names);

  const health = new HealthImplementation();
  const setServing = (serving: boolean) => {
    for (const name of ["", ...names]) health.setStatus(name, serving ? "SERVING" : "NOT_SERVING");
  };
  health.addToServer(server);
  setServing(false);

  const boundPort = await listen(server, formatAddress(host, port), settings);
  return {
    address: formatAddress(host, boundPort),
    methods,
    setServing,
    async stop() {
      setServing(false);
      // Even a forced shutdown waits for a silent peer to close its socket.
      const closed = new Promise((resolve) => server.tryShutdown(resolve));
      await Promise.race([closed, sleep(SHUTDOWN_GRACE_MS, undefined, { ref: false })]);
      server.forceShutdown();
    },
  };
}

/** A service's methods, by the paths at which they are called. */
export function bindMethods<Definition extends ServiceDefinition>(
  typed: Service<Definition>,
  options: ServerOptions,
): Map<string, BoundMethod> {
  const service = typed as unknown as Service<ServiceDefinition>;
  const { fullName, methods } = service.definition;

  return new Map(
    Object.entries(methods).map(([key, method]) => [
      `/${fullName}/${method.name}`,
      bind(service, key, method, options),
    ]),
  );
}

function bind(
  {
    definition,
    handlers,
    access: accessTable,
    routineMethods = [],
    polledMethods = [],
  }: Service<ServiceDefinition>,
  key: string,
  method: MethodDefinition,
  { settings, log, tracer, tokens, blocked }: ServerOptions,
): BoundMethod {
  const access = accessTable[key] as AccessRule<unknown> | undefined;
  if (!access) throw new Error(`the access table of ${definition.fullName} lacks ${method.name}`);

  const routine = method.options.idempotencyLevel === "NO_SIDE_EFFECTS" || routineMethods.includes(key);
  return {
    definition: method,
    handler: handlers[key],
    access,
    policy: { tokens, blocked, trustedProxies: settings.trustedProxies },
    report: {
      service: definition.fullName,
      method: method.name,
      streams: method.responseStream,
      routine,
      polled: polledMethods.includes(key),
      log,
      tracer,
    },
  };
}

function listen(server: grpc.Server, address: string, { tls }: ServerSettings): Promise<number> {
  const credentials = tls
    ? grpc.ServerCredentials.createSsl(null, [
        { cert_chain: Buffer.from(tls.cert), private_key: Buffer.from(tls.key) },
      ])
    : grpc.ServerCredentials.createInsecure();

  // grpc-js would print its own copy of a failure to listen, between the JSON lines of the log.
  if (!process.env.GRPC_VERBOSITY) grpc.setLogVerbosity(grpc.logVerbosity.NONE);

  return new Promise((resolve, reject) => {
    server.bindAsync(address, credentials, (error, port) => {
      if (!error) return resolve(port);
      const cause = error.message.includes("EADDRINUSE") ? "the port is in use" : error.message;
      reject(new Error(`can't listen on ${address}: ${cause}. Choose another --port-base or --host`));
    });
  });
}
