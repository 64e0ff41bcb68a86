import { type Game, isClosed } from "@ladders/rules";
import { RpcError, type Stream } from "@ladders/service-kit";
import type { GameLog } from "../store/game-log.js";
import { Update, type Watcher } from "./watcher.js";

const KEEP_ALIVE_MS = 20_000;
const REPLAY_PAGE_EVENTS = 256;
const EMPTY_BATCH = new Uint8Array(0);

export interface FeedOptions {
  readonly stream: Stream<unknown>;
  readonly gameLog: GameLog;
  readonly game: Game;
  readonly afterSequence: number;
  readonly maxBacklogBytes: number;
}

/**
 * Sends a game's events down one stream, with no gap or repeat. An update that follows on from what was sent
 * goes out as it is; anything else is read from the log, at the reader's pace.
 */
export class Feed implements Watcher {
  /** Resolves after the game's last event, or when the feed is closed. */
  readonly finished: Promise<void>;

  readonly #options: FeedOptions;
  readonly #keepAlive = setInterval(() => this.send(EMPTY_BATCH), KEEP_ALIVE_MS);
  #finish = () => {};
  #abort = (_error: unknown) => {};
  #game: Game;
  #sentSequence: number;
  #backlogBytes = 0;
  #isReplaying = false;

  constructor(options: FeedOptions) {
    this.#options = options;
    this.#game = options.game;
    this.#sentSequence = options.afterSequence;
    this.finished = new Promise<void>((resolve, reject) => {
      this.#finish = resolve;
      this.#abort = reject;
    }).finally(() => clearInterval(this.#keepAlive));
  }

  advance(update: Update): void {
    if (update.game.sequence > this.#game.sequence) this.#game = update.game;
    if (this.#isReplaying) return;

    if (update.events[0]?.sequence === this.#sentSequence + 1) {
      this.#sentSequence = update.game.sequence;
      this.send(update.encoded);
    }

    if (this.#sentSequence < this.#game.sequence) this.#replay().catch(this.#abort);
    else if (isClosed(this.#game)) this.#finish();
  }

  fail(error: unknown): void {
    this.#abort(error);
  }

  close(): void {
    this.#finish();
  }

  /** Sends a message, unless the reader has left too much unread. */
  send(message: Uint8Array, onSent?: () => void): void {
    if (this.#backlogBytes > this.#options.maxBacklogBytes && !onSent) {
      this.fail(
        new RpcError(
          "READER_TOO_SLOW",
          "you aren't reading this stream; open it again after the last event that you read",
        ),
      );
      return;
    }

    this.#keepAlive.refresh();
    this.#backlogBytes += message.length;
    this.#options.stream.send(message, () => {
      this.#backlogBytes -= message.length;
      onSent?.();
    });
  }

  async #replay(): Promise<void> {
    this.#isReplaying = true;
    while (this.#sentSequence < this.#game.sequence) {
      const events = await this.#options.gameLog.read(this.#game, this.#sentSequence, REPLAY_PAGE_EVENTS);
      this.#sentSequence += events.length;
      await new Promise<void>((sent) => this.send(new Update(this.#game, events).encoded, sent));
    }
    this.#isReplaying = false;

    if (isClosed(this.#game)) this.#finish();
  }
}
