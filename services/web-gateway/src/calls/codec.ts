import { unchanged } from "../services.js";
import type { Route } from "./routes.js";

/** Turns a method's messages from the caller's form into binary, and back. */
export interface Codec {
  toService(body: Buffer): Buffer;
  toCaller(bytes: Buffer): Buffer;
  /** As `toCaller`, for a response that comes straight from its handler. */
  encode(response: unknown): Buffer;
}

/** Binary messages pass through unread. */
export function binaryCodec({ responseType }: Route): Codec {
  return {
    toService: unchanged,
    toCaller: unchanged,
    encode: (response) => Buffer.from(responseType.encode(response).finish()),
  };
}
