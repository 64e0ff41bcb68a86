import type { IncomingMessage, ServerResponse } from "node:http";
import type { StatusObject } from "@grpc/grpc-js";
import { ERROR_DETAILS_TRAILER } from "@ladders/contracts";
import { frame, PREFIX_BYTES, readBody, unframe } from "./body.js";
import { encodingIn } from "./compression.js";
import type { Exchange } from "./exchange.js";

const TRAILERS = 0x80;
const MAX_TEXT_PIECES = 1000;

/** gRPC-Web. Its text mode is the same bytes in base64, and the only one in which the `grpc-web` client streams. */
export function grpcWeb(
  request: IncomingMessage,
  response: ServerResponse,
  { isText, isJson }: { isText: boolean; isJson: boolean },
): Exchange {
  const encode = (bytes: Buffer) => (isText ? bytes.toString("base64") : bytes);
  response.setHeader(
    "content-type",
    `application/grpc-web${isText ? "-text" : ""}+${isJson ? "json" : "proto"}`,
  );

  const encoding = encodingIn(request, "grpc-encoding");

  return {
    isJson,
    encoding,
    async read(maxMessageBytes) {
      const maxFrameBytes = PREFIX_BYTES + maxMessageBytes;
      const body = await readBody(request, maxMessageBytes, isText ? 2 * maxFrameBytes : maxFrameBytes);
      return unframe(isText ? decodeText(body) : body, encoding, maxMessageBytes);
    },
    start: () => response.flushHeaders(),
    write: (message) => response.write(encode(frame(message))),
    end(outcome) {
      const fields = statusFields(outcome);
      // A call that fails before its headers answers in them, so that it is never taken for a connected stream.
      if (!response.headersSent) return void response.writeHead(200, fields).end();

      const lines = Object.entries(fields).map(([name, value]) => `${name}: ${value}\r\n`);
      response.end(encode(frame(Buffer.from(lines.join("")), TRAILERS)));
    },
  };
}

/** A sender may pad each piece that it flushes, and Node stops at the first padding. */
function decodeText(body: Buffer): Buffer {
  const pieces = body.toString("latin1").split(/=+/, MAX_TEXT_PIECES);
  return Buffer.concat(pieces.map((piece) => Buffer.from(piece, "base64")));
}

function statusFields({ code, details, metadata }: StatusObject): Record<string, string> {
  const fields = { "grpc-status": String(code), "grpc-message": encodeURIComponent(details) };

  const [errorDetails] = metadata.get(ERROR_DETAILS_TRAILER);
  return errorDetails ? { ...fields, [ERROR_DETAILS_TRAILER]: errorDetails.toString("base64") } : fields;
}
