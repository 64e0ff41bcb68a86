// gRPC-Web and Connect's streams send rows of frames: a byte of flags, a length in four bytes, and that many bytes.
import { once } from "node:events";
import type { IncomingMessage } from "node:http";
import { RpcError } from "@ladders/service-kit";
import { inflate, tooLarge } from "./compression.js";

export const PREFIX_BYTES = 5;
const MESSAGE = 0x00;
const COMPRESSED_MESSAGE = 0x01;

/** Reads a request's body, and holds no more than `maxBodyBytes`: the most that a message within the limit can take. */
export async function readBody(
  request: IncomingMessage,
  maxMessageBytes: number,
  maxBodyBytes = maxMessageBytes,
): Promise<Buffer> {
  const chunks: Buffer[] = [];
  let length = 0;

  // Reading on past the limit lets the caller finish sending, and so get the answer. The server's timeout ends it.
  request.on("data", (chunk: Buffer) => {
    length += chunk.length;
    if (length <= maxBodyBytes) chunks.push(chunk);
  });
  await once(request, "end");

  if (length > maxBodyBytes) throw tooLarge(maxMessageBytes);
  return Buffer.concat(chunks);
}

/** The message of a body that is a single frame. */
export function unframe(body: Buffer, encoding: string, maxMessageBytes: number): Buffer {
  const length = body.length - PREFIX_BYTES;
  if (length > maxMessageBytes) throw tooLarge(maxMessageBytes);

  const isCompressed = body[0] === COMPRESSED_MESSAGE && encoding !== "identity";
  if (length < 0 || (body[0] !== MESSAGE && !isCompressed) || body.readUInt32BE(1) !== length) {
    throw new RpcError(
      "INVALID_REQUEST",
      "the body must be exactly one message in a frame, compressed only if a header says how; for plain JSON, send application/json",
    );
  }
  return inflate(body.subarray(PREFIX_BYTES), isCompressed ? encoding : "identity", maxMessageBytes);
}

export function frame(payload: Buffer, flags = MESSAGE): Buffer {
  const prefix = Buffer.alloc(PREFIX_BYTES);
  prefix.writeUInt8(flags);
  prefix.writeUInt32BE(payload.length, 1);
  return Buffer.concat([prefix, payload]);
}
