import { Metadata, type StatusObject } from "@grpc/grpc-js";
import { encodeErrorDetails, REASON_CODES, type Reason } from "@ladders/contracts";
import { type ErrorMetadata, RuleError } from "@ladders/rules";

// nginx takes 4,096 bytes of headers, and answers 502 past that. The gateway's other headers take up to 800.
const MAX_STATUS_BYTES = 3250;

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

/** Each error is encoded only once, because under overload or in an outage one error answers thousands of calls. */
const encodedErrors = new WeakMap<RpcError, ReturnType<typeof encodeToFit>>();

export function toStatus(error: RpcError, requestId: string): StatusObject {
  const encoded = encodedErrors.get(error) ?? encodeToFit(error.reason, error.message, error.metadata);
  encodedErrors.set(error, encoded);
  const { message, details } = encoded;

  const trailers = new Metadata();
  trailers.set("grpc-status-details-bin", details);
  trailers.set("x-request-id", requestId);
  return { code: REASON_CODES[error.reason] as number, details: message, metadata: trailers };
}

/** Shortens the text until the error fits in a response's headers. We cut the middle, since the advice is at the end. */
function encodeToFit(
  reason: Reason,
  text: string,
  metadata: ErrorMetadata,
): { message: string; details: Buffer } {
  for (let kept = Math.min(text.length, MAX_STATUS_BYTES); kept >= 0; kept = Math.floor(kept * 0.9) - 1) {
    const half = Math.floor(kept / 2);
    const shortened =
      kept === text.length ? text : `${text.slice(0, half)}...${text.slice(text.length - half)}`;
    // Half of a surrogate pair can't be percent-encoded.
    const message = `${reason}: ${shortened.replace(/\p{Surrogate}/gu, "")}`;

    const details = Buffer.from(encodeErrorDetails(reason, message, metadata));
    const bytes = encodeURIComponent(message).length + details.toString("base64").length;
    if (bytes <= MAX_STATUS_BYTES) return { message, details };
  }

  // Even an empty text doesn't fit, which today's metadata can't cause. A shortened value would be wrong, so we drop the
  // longest one.
  const shorterFacts = Object.entries(metadata)
    .sort(([, a], [, b]) => b.length - a.length)
    .slice(1);
  return encodeToFit(reason, text, Object.fromEntries(shorterFacts));
}
