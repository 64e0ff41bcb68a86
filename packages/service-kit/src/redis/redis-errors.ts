import { ReplyError } from "ioredis";
import { RpcError, toRpcError } from "../grpc/rpc-error.js";

/** Refusals that mean a bug or damaged data. The others, such as OOM and READONLY, pass once Redis is put right. */
const PERMANENT_REFUSALS = ["ERR", "WRONGTYPE", "CROSSSLOT"];

/** What a primary that has become a replica answers to a write, to a WAIT, and to a command that was blocked. */
const DEMOTED = /^(READONLY|UNBLOCKED|ERR WAIT cannot be used with replica)/;

export function isDemotion({ message }: Error): boolean {
  return DEMOTED.test(message);
}

/** Redis's own refusal of a command; undefined for any other failure. */
export function refusalIn(error: unknown): Error | undefined {
  if (!(error instanceof ReplyError)) return undefined;

  // A transaction's own error only says that one of its commands had one.
  const { previousErrors } = error as Error & { previousErrors?: Error[] };
  return previousErrors?.[0] ?? (error as Error);
}

export function refused(cause: Error): RpcError {
  const [code = ""] = isDemotion(cause) ? ["READONLY"] : cause.message.split(" ");
  if (PERMANENT_REFUSALS.includes(code)) return toRpcError(cause);

  const why = code === "MISCONF" ? ", since it can't write to its disk, which may be full" : "";
  return new RpcError("UNAVAILABLE", `Redis refused a command with ${code}${why}; retry`, {
    cause,
    metadata: { redis_error: code },
  });
}

export function unreachable(cause?: unknown): RpcError {
  return new RpcError("UNAVAILABLE", "Redis can't be reached; retry", { cause });
}

export class TooFewReplicasError extends RpcError {
  constructor(found: number, needed: number, expectation: string) {
    const message = `${found} of Redis's replicas answered, and ${expectation}; retry`;
    super("UNAVAILABLE", message, { metadata: { replicas: String(found), min_replicas: String(needed) } });
  }
}

/** Redis answers, but we won't use it until an operator has done what the message says. */
export class UnfitRedisError extends RpcError {
  constructor(message: string) {
    super("UNAVAILABLE", message);
  }
}
