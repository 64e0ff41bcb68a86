import { ErrorInfo } from "./generated/google/rpc/error_details.js";
import { Status } from "./generated/google/rpc/status.js";
import { REASON_CODES, type Reason } from "./reasons.js";

/** The `grpc-status-details-bin` trailer of a failed call: a `google.rpc.Status` that holds an `ErrorInfo`. */
export function encodeErrorDetails(reason: Reason, message: string): Uint8Array {
  const value = ErrorInfo.encode({ reason, domain: "ladders", metadata: {} }).finish();
  const details = [{ typeUrl: "type.googleapis.com/google.rpc.ErrorInfo", value }];
  return Status.encode({ code: REASON_CODES[reason], message, details }).finish();
}
