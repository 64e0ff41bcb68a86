import type { ErrorMetadata } from "@ladders/rules";
import { ErrorInfo } from "./generated/google/rpc/error_details.js";
import { Status } from "./generated/google/rpc/status.js";
import { REASON_CODES, type Reason } from "./reasons.js";

/** The trailer of a failed call that holds a `google.rpc.Status`, and in that an `ErrorInfo`. */
export const ERROR_DETAILS_TRAILER = "grpc-status-details-bin";

const ERROR_INFO_TYPE = "type.googleapis.com/google.rpc.ErrorInfo";
const DOMAIN = "ladders";

export function encodeErrorDetails(
  reason: Reason,
  message: string,
  metadata: ErrorMetadata = {},
): Uint8Array {
  const value = ErrorInfo.encode({ reason, domain: DOMAIN, metadata }).finish();
  const details = [{ typeUrl: ERROR_INFO_TYPE, value }];
  return Status.encode({ code: REASON_CODES[reason], message, details }).finish();
}

/** Undefined unless the trailer is from a Ladders service: a proxy may send its own. */
export function decodeErrorDetails(
  trailer: Uint8Array,
): { reason: string; metadata: ErrorMetadata } | undefined {
  try {
    return Status.decode(trailer)
      .details.filter(({ typeUrl }) => typeUrl === ERROR_INFO_TYPE)
      .map(({ value }) => ErrorInfo.decode(value))
      .find(({ domain }) => domain === DOMAIN);
  } catch {
    return undefined;
  }
}
