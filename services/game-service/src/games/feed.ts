import { type Game, type GameEvent, isClosed } from "@ladders/rules";
import type { GameLog } from "./game-log.js";

const REPLAY_PAGE_EVENTS = 256;

/** Whoever follows a game. */
export interface Follower {
  /**
   * All of a game's followers get the same array for one commit. If `onSent` is given, the feed waits for it before
   * sending more.
   */
  send(events: readonly GameEvent[], onSent?: () => void): void;
  /** The game has had its last event. */
  end(): void;
  fail(error: unknown): void;
}

/**
 * Gives one follower a game's events, with no gap or repeat. If the follower is up to date, each commit's events are
 * sent straight on. Otherwise the missing events are read from the log, as fast as the follower takes them.
 */
export class Feed {
  readonly follower: Follower;
  readonly #log: GameLog;
  #game: Game;
  #sentSequence: number;
  #isReplaying = false;

  constructor(follower: Follower, log: GameLog, game: Game, afterSequence: number) {
    this.follower = follower;
    this.#log = log;
    this.#game = game;
    this.#sentSequence = afterSequence;
  }

  /** Takes the committed game and its newest events. After a load those are unknown, and `events` is empty. */
  advance(game: Game, events: readonly GameEvent[]): void {
    if (game.sequence > this.#game.sequence) this.#game = game;
    if (this.#isReplaying) return;

    if (events[0]?.sequence === this.#sentSequence + 1) {
      this.#sentSequence = game.sequence;
      this.follower.send(events);
    }

    if (this.#sentSequence < this.#game.sequence) this.#replay().catch((error) => this.follower.fail(error));
    else if (isClosed(this.#game)) this.follower.end();
  }

  async #replay(): Promise<void> {
    this.#isReplaying = true;
    while (this.#sentSequence < this.#game.sequence) {
      const events = await this.#log.read(this.#game, this.#sentSequence, REPLAY_PAGE_EVENTS);
      this.#sentSequence += events.length;
      await new Promise<void>((sent) => this.follower.send(events, sent));
    }
    this.#isReplaying = false;

    if (isClosed(this.#game)) this.follower.end();
  }
}
