// A gRPC-Web body is a row of frames: a byte of flags, a length in four bytes, and that many bytes.
import type { IncomingMessage } from "node:http";
import type { StatusObject } from "@grpc/grpc-js";
import { RpcError } from "@ladders/service-kit";

const PREFIX_BYTES = 5;
const MESSAGE = 0x00;
const TRAILERS = 0x80;

/** Reads the one message of a request, and holds no more than the limit allows. */
export async function readMessage(request: IncomingMessage, maxMessageBytes: number): Promise<Buffer> {
  const chunks: Buffer[] = [];
  let length = 0;

  // Reading on past the limit lets the caller finish sending, and so get the answer. The server's timeout ends it.
  for await (const chunk of request as AsyncIterable<Buffer>) {
    length += chunk.length;
    if (length <= PREFIX_BYTES + maxMessageBytes) chunks.push(chunk);
  }
  if (length > PREFIX_BYTES + maxMessageBytes) {
    throw new RpcError(
      "INVALID_REQUEST",
      `the request is over this server's limit of ${maxMessageBytes} bytes`,
    );
  }

  const body = Buffer.concat(chunks);
  if (length < PREFIX_BYTES || body[0] !== MESSAGE || body.readUInt32BE(1) !== length - PREFIX_BYTES) {
    throw new RpcError("INVALID_REQUEST", "the body must be exactly one uncompressed gRPC-Web message");
  }
  return body.subarray(PREFIX_BYTES);
}

export function messageFrame(message: Buffer): Buffer {
  return frame(MESSAGE, message);
}

export function trailersFrame(status: StatusObject): Buffer {
  const lines = Object.entries(statusFields(status)).map(([name, value]) => `${name}: ${value}\r\n`);
  return frame(TRAILERS, Buffer.from(lines.join("")));
}

/** A call's outcome as HTTP fields. */
export function statusFields({ code, details, metadata }: StatusObject): Record<string, string> {
  const fields = { "grpc-status": String(code), "grpc-message": encodeURIComponent(details) };

  const errorDetails = metadata.get("grpc-status-details-bin")[0];
  return errorDetails ? { ...fields, "grpc-status-details-bin": errorDetails.toString("base64") } : fields;
}

function frame(flags: number, payload: Buffer): Buffer {
  const prefix = Buffer.alloc(PREFIX_BYTES);
  prefix.writeUInt8(flags);
  prefix.writeUInt32BE(payload.length, 1);
  return Buffer.concat([prefix, payload]);
}
