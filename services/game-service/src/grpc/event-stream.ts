import { BinaryWriter } from "@bufbuild/protobuf/wire";
import { DEFAULT_KEEP_ALIVE_MS, eventToProto, proto } from "@ladders/contracts";
import type { GameEvent, Refusal } from "@ladders/rules";
import { RpcError, type Stream } from "@ladders/service-kit";
import type { Follower } from "../games/games.js";
import { hide, hideStaff } from "./private-ids.js";

const EMPTY_BATCH = new Uint8Array(0);
const GREETING_MS = 25;

/** The responses of WatchGame or Play: batches of events, refusals and keep-alives. */
export class EventStream implements Follower {
  /** Settles with `end` or `fail`. */
  readonly finished: Promise<void>;

  readonly #stream: Stream<unknown>;
  readonly #maxBacklogBytes: number;
  readonly #privateIds: ReadonlyMap<string, string>;
  readonly #isForStaff: boolean;
  readonly #keepAlive: NodeJS.Timeout;
  #hasWritten = false;

  end = () => {};
  fail = (_error: unknown) => {};

  constructor(
    stream: Stream<unknown>,
    maxBacklogBytes: number,
    keepAliveMs = DEFAULT_KEEP_ALIVE_MS,
    privateIds: ReadonlyMap<string, string> = new Map(),
    isForStaff = false,
  ) {
    this.#isForStaff = isForStaff;
    this.#privateIds = privateIds;
    this.#stream = stream;
    this.#maxBacklogBytes = maxBacklogBytes;
    this.#keepAlive = setInterval(() => this.#write(EMPTY_BATCH), keepAliveMs);
    this.finished = new Promise<void>((resolve, reject) => {
      this.end = resolve;
      this.fail = reject;
    }).finally(() => clearInterval(this.#keepAlive));
  }

  send(events: readonly GameEvent[], onSent?: () => void): void {
    const shown = this.#isForStaff ? events : hideStaff(hide(this.#privateIds, events));
    this.#write(encodeBatch(shown), onSent);
  }

  /**
   * Sends an empty batch to show that the stream is open. It waits briefly first, since a real event often follows the
   * attach.
   */
  greet(): void {
    setTimeout(() => this.#hasWritten || this.#write(EMPTY_BATCH), GREETING_MS);
  }

  refuse(moveNumber: number, { reason, message, metadata = {} }: Refusal | RpcError): void {
    const refusal = hide(this.#privateIds, {
      moveNumber,
      reason,
      message: `${reason}: ${message}`,
      metadata,
    });
    this.#write(proto.PlayResponse.encode({ events: [], refusals: [refusal] }).finish());
  }

  /**
   * Fails the stream if its reader is too far behind. A write with `onSent` is exempt, since its sender waits for the
   * reader.
   */
  #write(message: Uint8Array, onSent?: () => void): void {
    if (this.#stream.backlogBytes > this.#maxBacklogBytes && !onSent) {
      this.fail(
        new RpcError(
          "READER_TOO_SLOW",
          "you aren't reading this stream; open it again after the last event that you read",
        ),
      );
      return;
    }

    this.#hasWritten = true;
    this.#keepAlive.refresh();
    this.#stream.send(message, onSent);
  }
}

// Reused, so that its buffer needn't grow anew for each batch.
const writer = new BinaryWriter();
let lastBatch: { events: readonly GameEvent[]; encoded: Uint8Array } | undefined;

/** A commit's events go to all their streams one after another, and are encoded once. */
function encodeBatch(events: readonly GameEvent[]): Uint8Array {
  if (lastBatch?.events !== events) {
    lastBatch = {
      events,
      encoded: proto.WatchGameResponse.encode({ events: events.map(eventToProto) }, writer).finish(),
    };
  }
  return lastBatch.encoded;
}
