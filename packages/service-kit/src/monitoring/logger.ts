import { type Logger, pino } from "pino";
import { toRpcError } from "../grpc/rpc-error.js";
import { paced } from "../timers/paced.js";
import { currentSpan } from "../tracing/spans.js";

export type { Logger };

const FLUSH_GAP_MS = 50;

const unwritten: string[] = [];
const scheduleFlush = paced(() => FLUSH_GAP_MS);

/** A write for each line would cost more than making the line. */
const STDERR = {
  write(line: string): void {
    if (unwritten.push(line) === 1) scheduleFlush(flush);
  },
};

function flush(): void {
  if (unwritten.length > 0) process.stderr.write(unwritten.splice(0).join(""));
}

process.on("exit", flush);

/** JSON lines on stderr. Pass errors as `err`. */
export function createLogger(service: string, level: string): Logger {
  return pino(
    {
      level,
      base: { service, pid: process.pid },
      timestamp: pino.stdTimeFunctions.isoTime,
      formatters: { level: (label) => ({ level: label }) },
      mixin: traceFields,
      serializers: { err: describeError },
    },
    STDERR,
  );
}

/** Logs a failure that no caller will hear of: as a warning if it may pass, and as an error if it is a bug. */
export function logFailure(
  log: Logger,
  fields: { err: unknown } & Record<string, unknown>,
  message: string,
): void {
  log[toRpcError(fields.err).reason === "INTERNAL" ? "error" : "warn"](fields, message);
}

/** The current trace's ids, under OpenTelemetry's names, so that tools can link a line to its trace. */
function traceFields(): object {
  const span = currentSpan();
  return span ? { trace_id: span.traceId, span_id: span.spanId } : {};
}

/** Leaves out an error's other fields: those of ioredis hold the command's arguments, which may be a dice seed. */
function describeError(error: unknown): object {
  if (!(error instanceof Error)) return { message: String(error) };

  const cause = error.cause instanceof Error ? error.cause.message : undefined;
  return {
    type: error.name,
    message: error.message,
    cause,
    stack: "reason" in error ? undefined : error.stack,
  };
}
