// A browser asks before it posts a call's content type to another origin, so refusing that question is enough.
import type { IncomingMessage, ServerResponse } from "node:http";
import { sendText } from "@ladders/service-kit";

const ALLOWED_HEADERS = [
  "authorization",
  "content-encoding",
  "content-type",
  "x-request-id",
  // Connect's
  "connect-accept-encoding",
  "connect-content-encoding",
  "connect-protocol-version",
  "connect-timeout-ms",
  // gRPC-Web's
  "grpc-accept-encoding",
  "grpc-encoding",
  "grpc-timeout",
  "x-grpc-web",
  "x-user-agent",
  // OpenTelemetry's
  "baggage",
  "traceparent",
  "tracestate",
].join(", ");

/** Lets the page that sent a request read the response, if its origin is allowed. Says whether it is. */
export function setCorsHeaders(
  { headers: { origin } }: IncomingMessage,
  response: ServerResponse,
  allowedOrigins: readonly string[],
): boolean {
  if (allowedOrigins.length > 0) response.appendHeader("vary", "origin");
  if (origin === undefined || !allowedOrigins.includes(origin)) return false;

  response.setHeader("access-control-allow-origin", origin);
  response.setHeader("access-control-expose-headers", "*");
  return true;
}

export function answerPreflight(response: ServerResponse, isAllowed: boolean): void {
  if (!isAllowed) {
    refuseOrigin(response);
    return;
  }

  response
    .writeHead(204, {
      "access-control-allow-methods": "GET, POST",
      "access-control-allow-headers": ALLOWED_HEADERS,
      "access-control-max-age": "7200",
    })
    .end();
}

/** A browser tells a script nothing of a refused preflight, so any page may read here whether it is allowed. */
export function answerOriginCheck(response: ServerResponse, isAllowed: boolean): void {
  if (isAllowed) sendText(response, 200, "ok");
  else refuseOrigin(response.setHeader("access-control-allow-origin", "*"));
}

/** No question comes before a GET, so another site's page could use up its visitors' quotas with them. */
export function isFromOtherSite({ headers }: IncomingMessage): boolean {
  return headers["sec-fetch-site"] === "cross-site" || headers["sec-fetch-site"] === "same-site";
}

export function refuseOrigin(response: ServerResponse): void {
  sendText(response, 403, "This origin isn't in the server's LADDERS_ALLOWED_ORIGINS.");
}
