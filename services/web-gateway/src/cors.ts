// A browser asks before it sends gRPC-Web's content type to another origin, so refusing that question is enough.
import type { IncomingMessage, ServerResponse } from "node:http";
import { sendText } from "@ladders/service-kit";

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
    sendText(response, 403, "This origin isn't in the server's LADDERS_ALLOWED_ORIGINS.");
    return;
  }

  response
    .writeHead(204, {
      "access-control-allow-methods": "POST",
      "access-control-allow-headers":
        "authorization, content-type, grpc-timeout, x-grpc-web, x-request-id, x-user-agent",
      "access-control-max-age": "7200",
    })
    .end();
}
