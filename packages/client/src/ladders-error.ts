import { decodeErrorDetails, ERROR_DETAILS_TRAILER, isReason, type Reason } from "@ladders/contracts";
import type { ErrorMetadata } from "@ladders/rules";
import { ClientError, type Metadata, Status } from "nice-grpc-common";

/** The services' reasons, and two of the client's own. A later server's new reason arrives as UNKNOWN. */
export type ErrorReason = Reason | "DEADLINE_EXCEEDED" | "UNKNOWN";

/** How every call fails, unless the caller aborted it or the caller's own code threw. The message starts with the reason. */
export class LaddersError extends Error {
  override readonly name = "LaddersError";
  readonly reason: ErrorReason;
  /** The gRPC status code. */
  readonly code: number;
  /** The message without its reason. */
  readonly detail: string;
  /** The error's facts, such as `field` or `next_move_number`. Empty if it has none. */
  readonly metadata: ErrorMetadata;

  constructor(
    reason: ErrorReason,
    code: number,
    detail: string,
    options?: ErrorOptions & { metadata?: ErrorMetadata },
  ) {
    super(`${reason}: ${detail}`, options);
    this.reason = reason;
    this.code = code;
    this.detail = detail;
    this.metadata = options?.metadata ?? {};
  }
}

// The codes with which a transport reports a lost connection.
const CONNECTION_CODES = [Status.UNAVAILABLE, Status.CANCELLED, Status.UNKNOWN, Status.INTERNAL];

// grpc-js tells these apart from a lost connection only by its words.
export const ENCODING_FAILURE = "Request message serialization failure";
const DECODING_FAILURE = "Response message parsing error";
const NEVER_SENT = /^(No connection established|Name resolution failed)/;
const NOT_HTTP2 = "Last error: Protocol error";
const NOT_TLS = "wrong version number";
const TLS_ERROR = /Last error: (?:Error[^:]*: )?(.*certificate.*?)\.? *(?:Resolution note|$)/i;

/** Reads a server's error, or explains a transport's. */
export function toLaddersError(cause: ClientError, address: string, trailer?: Metadata): LaddersError {
  const { code, details } = cause;

  const encoded = trailer?.get(ERROR_DETAILS_TRAILER);
  const info = encoded && decodeErrorDetails(encoded);
  if (info) return serverError(code, details, info);

  // A proxy may drop the trailer, but every message starts with its reason.
  const [prefix = ""] = details.split(": ", 1);
  if (isReason(prefix)) return serverError(code, details, { reason: prefix, metadata: {} });

  if (details.includes(ENCODING_FAILURE)) {
    return new LaddersError("INVALID_REQUEST", Status.INVALID_ARGUMENT, details, { cause });
  }
  if (CONNECTION_CODES.includes(code) && !details.startsWith(DECODING_FAILURE)) {
    const detail = `can't reach ${address}; ${connectionHint(details)}`;
    return new LaddersError("UNAVAILABLE", Status.UNAVAILABLE, detail, { cause });
  }
  return new LaddersError("UNKNOWN", code, details, { cause });
}

function connectionHint(details: string): string {
  if (details.includes(NOT_HTTP2)) return "that port doesn't speak gRPC, so is it the gateway's?";
  if (details.includes(NOT_TLS)) return "that port doesn't speak TLS, so leave out https://";
  return TLS_ERROR.exec(details)?.[1] ?? "is the server running?";
}

export function serverError(
  code: number,
  message: string,
  { reason, metadata }: { reason: string; metadata: ErrorMetadata },
): LaddersError {
  if (!isReason(reason)) return new LaddersError("UNKNOWN", code, message, { metadata });

  return new LaddersError(reason, code, message.replace(`${reason}: `, ""), { metadata });
}

/** Whether the call failed before it left this process, so that even an unsafe one may be sent again. */
export function wasNeverSent({ cause }: LaddersError): boolean {
  return cause instanceof ClientError && NEVER_SENT.test(cause.details);
}
