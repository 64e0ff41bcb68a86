import type { IncomingMessage, ServerResponse } from "node:http";
import { gunzipSync } from "node:zlib";
import { Metadata, type StatusObject, status } from "@grpc/grpc-js";
import { RpcError } from "@ladders/service-kit";

const ENCODINGS = ["gzip", "identity"];

export function encodingIn({ headers }: IncomingMessage, header: string): string {
  return String(headers[header] || "identity").toLowerCase();
}

/** The answer to a request in an encoding that we don't take, as both gRPC and Connect ask for it. */
export function refusalOfEncoding(encoding: string, response: ServerResponse): StatusObject | undefined {
  if (ENCODINGS.includes(encoding)) return undefined;

  for (const prefix of ["", "connect-", "grpc-"])
    response.setHeader(`${prefix}accept-encoding`, ENCODINGS.join(","));
  const details = `the request's encoding must be ${ENCODINGS.join(" or ")}`;
  return { code: status.UNIMPLEMENTED, details, metadata: new Metadata() };
}

/** Inflates no further than the limit. An empty message isn't compressed, whatever the request says. */
export function inflate(message: Buffer, encoding: string, maxMessageBytes: number): Buffer {
  if (encoding === "identity" || message.length === 0) return message;

  try {
    return gunzipSync(message, { maxOutputLength: maxMessageBytes });
  } catch (error) {
    throw error instanceof RangeError
      ? tooLarge(maxMessageBytes)
      : new RpcError("INVALID_REQUEST", `the request isn't in gzip, as it says: ${(error as Error).message}`);
  }
}

export function tooLarge(maxMessageBytes: number): RpcError {
  return new RpcError(
    "INVALID_REQUEST",
    `the request is over this server's limit of ${maxMessageBytes} bytes`,
  );
}
