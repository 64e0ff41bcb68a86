import { Metadata, type StatusObject } from "@grpc/grpc-js";
import { encodeErrorDetails, REASON_CODES } from "@ladders/contracts";
import { RuleError } from "@ladders/rules";
import { RpcError } from "../rpc-error.js";

// The message travels twice in the trailers, and many clients take no more than 8 KB of those.
const MAX_MESSAGE_BYTES = 2000;

/** What the caller is told about an error. Anything unexpected is INTERNAL, and keeps its details to itself. */
export function toRpcError(error: unknown): RpcError {
  if (error instanceof RpcError) return error;
  if (error instanceof RuleError) return new RpcError(error.reason, error.message);
  return new RpcError("INTERNAL", "the server has a fault; its log has the details", { cause: error });
}

export function toStatus({ reason, message }: RpcError, requestId: string): StatusObject {
  const bytes = Buffer.from(`${reason}: ${message}`);
  const details =
    bytes.length > MAX_MESSAGE_BYTES
      ? `${bytes.toString("utf8", 0, MAX_MESSAGE_BYTES)}...`
      : bytes.toString();

  const metadata = new Metadata();
  metadata.set("grpc-status-details-bin", Buffer.from(encodeErrorDetails(reason, details)));
  metadata.set("x-request-id", requestId);
  return { code: REASON_CODES[reason] as number, details, metadata };
}
