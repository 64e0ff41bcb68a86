import type { ServerResponse } from "node:http";
import { type StatusObject, status } from "@grpc/grpc-js";
import { decodeErrorDetails, ERROR_DETAILS_TRAILER } from "@ladders/contracts";
import { Status } from "@ladders/contracts/status";

/** As the Connect protocol fixes them; any other code is 500. */
const HTTP_STATUSES: Partial<Record<status, number>> = {
  [status.CANCELLED]: 499,
  [status.INVALID_ARGUMENT]: 400,
  [status.DEADLINE_EXCEEDED]: 504,
  [status.NOT_FOUND]: 404,
  [status.ALREADY_EXISTS]: 409,
  [status.PERMISSION_DENIED]: 403,
  [status.RESOURCE_EXHAUSTED]: 429,
  [status.FAILED_PRECONDITION]: 400,
  [status.ABORTED]: 409,
  [status.OUT_OF_RANGE]: 400,
  [status.UNIMPLEMENTED]: 501,
  [status.UNAVAILABLE]: 503,
  [status.UNAUTHENTICATED]: 401,
};

/** A failed call as Connect's JSON. Its `details` are in binary, so `reason` and `metadata` repeat them for people. */
export function connectError({ code, details: message, metadata: trailers }: StatusObject) {
  const [trailer = Buffer.alloc(0)] = trailers.get(ERROR_DETAILS_TRAILER) as Buffer[];
  const info = decodeErrorDetails(trailer);
  const details = (info ? Status.decode(trailer).details : []).map(({ typeUrl, value }) => ({
    type: typeUrl.replace(/.*\//, ""),
    value: Buffer.from(value).toString("base64").replace(/=+$/, ""),
  }));

  return {
    code: code === status.CANCELLED ? "canceled" : status[code].toLowerCase(),
    message,
    reason: info?.reason ?? status[code],
    metadata: info?.metadata ?? {},
    details,
  };
}

export function sendConnectError(
  response: ServerResponse,
  outcome: StatusObject & { readonly httpStatus?: number },
  httpStatus = outcome.httpStatus ?? HTTP_STATUSES[outcome.code] ?? 500,
): void {
  const error = connectError(outcome);
  const retryAfterMs = Number(error.metadata.retry_after_ms);
  if (retryAfterMs > 0) response.setHeader("retry-after", Math.ceil(retryAfterMs / 1000));
  if (outcome.code === status.UNAUTHENTICATED) response.setHeader("www-authenticate", "Bearer");

  response.writeHead(httpStatus, { "content-type": "application/json" }).end(`${JSON.stringify(error)}\n`);
}
