import type { IncomingMessage, ServerResponse } from "node:http";
import { sendText } from "../send-text.js";
import type { Page } from "./load-page.js";

const SECURITY_HEADERS = {
  "content-security-policy": [
    "default-src 'none'",
    "script-src 'self'",
    "style-src 'self'",
    "img-src 'self'",
    "connect-src 'self'",
    "base-uri 'none'",
    "form-action 'none'",
    "frame-ancestors 'none'",
  ].join("; "),
  "referrer-policy": "no-referrer",
};

export function servePage(
  page: Page,
  path: string,
  { headers }: IncomingMessage,
  response: ServerResponse,
): void {
  const file = page.get(path);
  if (!file) {
    const hint = page.size > 0 ? "The page is at /." : "The page hasn't been built: run `npm run build`.";
    sendText(response, 404, `Not found. ${hint}`);
    return;
  }

  response.appendHeader("vary", "accept-encoding");
  response.setHeader("etag", file.etag);
  // The build names every asset after a hash of its content.
  response.setHeader(
    "cache-control",
    path.startsWith("/assets/") ? "max-age=31536000, immutable" : "no-cache",
  );

  if (headers["if-none-match"]?.includes(file.etag)) {
    response.writeHead(304, SECURITY_HEADERS).end();
    return;
  }

  const encoding = chooseEncoding(String(headers["accept-encoding"] ?? ""));
  const body = file.bodies[encoding];
  if (encoding !== "identity") response.setHeader("content-encoding", encoding);
  response
    .writeHead(200, { ...SECURITY_HEADERS, "content-type": file.contentType, "content-length": body.length })
    .end(body);
}

function chooseEncoding(acceptEncoding: string): "br" | "gzip" | "identity" {
  const accepted = acceptEncoding
    .split(",")
    .filter((offer) => !/;\s*q=0(\.0*)?\s*$/.test(offer))
    .map((offer) => offer.split(";")[0]?.trim());
  return (["br", "gzip"] as const).find((encoding) => accepted.includes(encoding)) ?? "identity";
}
