import type { Duplex } from "node:stream";
import { SOCKET } from "@ladders/contracts";
import { Sender, WebSocket } from "ws";
import { RpcError } from "../grpc/rpc-error.js";
import type { Ending, Stream } from "../grpc/stream.js";
import { RequestGate } from "./request-gate.js";

const NOT_BINARY = new RpcError("INVALID_REQUEST", "send binary messages, not text");
const MAX_CLOSE_REASON_BYTES = 123;
const NOTHING = new Uint8Array(0);

/** A streaming call on a WebSocket: each binary message is one request or one response. */
export class SocketStream<Request> extends RequestGate<Request> implements Stream<Request> {
  readonly #socket: WebSocket;
  readonly #connection: Duplex;
  #isPingUnanswered = false;

  constructor(socket: WebSocket, connection: Duplex, decode: (bytes: Buffer) => Request | RpcError) {
    super((isBlocked) => (isBlocked ? socket.pause() : socket.resume()));
    this.#socket = socket;
    this.#connection = connection;

    socket.on("message", (bytes: Buffer, isBinary) => {
      this.#isPingUnanswered = false;
      if (this.isOpen) this.receive(isBinary ? decode(bytes) : NOT_BINARY);
    });
    socket.on("pong", () => {
      this.#isPingUnanswered = false;
    });
    // Pongs must not pile up for a peer that pings and doesn't read.
    socket.on("ping", (data) => this.backlogBytes === 0 && socket.pong(data));
    // ws closes the socket itself.
    socket.on("error", () => {});
  }

  get isOpen(): boolean {
    return this.#socket.readyState === WebSocket.OPEN;
  }

  get backlogBytes(): number {
    return this.#connection.writableLength;
  }

  /** A socket has no headers left to send. */
  open(): void {}

  onGone(listener: () => void): void {
    if (this.#socket.readyState === WebSocket.CLOSED) listener();
    else this.#socket.once("close", listener);
  }

  send(message: Uint8Array, onSent?: () => void): void {
    if (this.isOpen) this.#connection.write(frameOf(message), onSent);
  }

  end(failure?: Ending): void {
    if (failure) this.#socket.close(SOCKET.errorCodeBase + failure.code, closeReason(failure.details));
    else this.#socket.close(SOCKET.endCode);

    // The peer's answer to the close has to be read.
    this.drop();
  }

  terminate(): void {
    this.#socket.terminate();
  }

  /** Drops a peer that hasn't answered the previous ping, unless we have stopped reading and so couldn't have heard it. */
  ping(): void {
    if (this.#isPingUnanswered) this.terminate();

    this.#isPingUnanswered = !this.#socket.isPaused;
    this.#socket.ping();
  }
}

let lastFrame = { message: NOTHING as Uint8Array, frame: frame(NOTHING) };

/** A batch goes to all its readers in a row, so we frame it once and reuse that. ws would frame it again for each reader. */
function frameOf(message: Uint8Array): Buffer {
  if (lastFrame.message !== message) lastFrame = { message, frame: frame(message) };
  return lastFrame.frame;
}

function frame(message: Uint8Array): Buffer {
  return Buffer.concat(Sender.frame(message, { fin: true, opcode: 2 }));
}

/** As much of the text as a close frame holds, in whole characters. */
function closeReason(text: string): string {
  const { read } = new TextEncoder().encodeInto(text, new Uint8Array(MAX_CLOSE_REASON_BYTES));
  return text.slice(0, read);
}
