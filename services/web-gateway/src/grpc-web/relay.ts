import type { ServerResponse } from "node:http";
import { type Channel, Client, credentials, type Metadata, type StatusObject } from "@grpc/grpc-js";
import { messageFrame } from "./frames.js";

interface RawCall {
  readonly channel: Channel;
  readonly path: string;
  readonly message: Buffer;
  readonly metadata: Metadata;
  readonly deadline: number;
}

const unchanged = (bytes: Buffer) => bytes;

/**
 * Makes a call and copies its messages to the response, no faster than the browser reads them. Resolves with its
 * status. To the wire a unary call is a stream of one message, so this serves both kinds.
 */
export function relay(
  { channel, path, message, metadata, deadline }: RawCall,
  response: ServerResponse,
  signal: AbortSignal,
): Promise<StatusObject> {
  // The channel has its own address and credentials.
  const client = new Client("", credentials.createInsecure(), { channelOverride: channel });
  const call = client.makeServerStreamRequest(path, unchanged, unchanged, message, metadata, { deadline });

  return new Promise((resolve, reject) => {
    let status: StatusObject | undefined;

    signal.addEventListener("abort", () => {
      call.removeAllListeners("data").removeAllListeners("metadata").cancel();
      reject(signal.reason);
    });

    // A client learns from the headers that its watch is connected, which may be long before the first event.
    call.on("metadata", () => response.flushHeaders());
    call.on("data", (bytes: Buffer) => {
      if (!response.write(messageFrame(bytes))) call.pause();
    });
    response.on("drain", () => call.resume());

    // The status can overtake messages that are still held for a slow reader; `end` comes after both.
    call.on("error", () => {});
    call.on("status", (outcome: StatusObject) => {
      status = outcome;
    });
    call.on("end", () => resolve(status as StatusObject));
  });
}
