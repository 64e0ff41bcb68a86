import { Metadata, type StatusObject } from "@grpc/grpc-js";
import { encodeErrorDetails, REASON_CODES, type Reason } from "@ladders/contracts";
import { RuleError } from "@ladders/rules";

// The message travels twice in the trailers, and many clients take no more than 8 KB of those.
const MAX_MESSAGE_BYTES = 2000;

interface RpcErrorOptions extends ErrorOptions {
  /** The facts of the message, for programs. Keys are in lower snake case. */
  readonly metadata?: Readonly<Record<string, string>> | undefined;
}

/** An expected failure. The caller gets the reason's code, `REASON: message` and the metadata. */
export class RpcError extends Error {
  override readonly name = "RpcError";
  readonly reason: Reason;
  readonly metadata: Readonly<Record<string, string>>;

  constructor(reason: Reason, message: string, options: RpcErrorOptions = {}) {
    super(message, options);
    this.reason = reason;
    this.metadata = options.metadata ?? {};
  }
}

/** What the caller is told about an error. Anything unexpected is INTERNAL, and keeps its details to itself. */
export function toRpcError(error: unknown): RpcError {
  if (error instanceof RpcError) return error;
  if (error instanceof RuleError)
    return new RpcError(error.reason, error.message, { metadata: error.metadata });
  return new RpcError("INTERNAL", "the server has a fault; its log has the details", { cause: error });
}

export function toStatus(error: RpcError, requestId: string): StatusObject {
  const bytes = Buffer.from(`${error.reason}: ${error.message}`);
  const details =
    bytes.length > MAX_MESSAGE_BYTES
      ? `${bytes.toString("utf8", 0, MAX_MESSAGE_BYTES)}...`
      : bytes.toString();

  const trailers = new Metadata();
  trailers.set(
    "grpc-status-details-bin",
    Buffer.from(encodeErrorDetails(error.reason, details, error.metadata)),
  );
  trailers.set("x-request-id", requestId);
  return { code: REASON_CODES[error.reason] as number, details, metadata: trailers };
}
