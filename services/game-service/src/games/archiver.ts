import { type Game, isClosed } from "@ladders/rules";
import { type Logger, logFailure } from "@ladders/service-kit";
import type { CommitListener } from "./committer.js";
import type { GameLog } from "./game-log.js";

/** Until then the game's own streams and last rolls are still busy with its log. */
const ARCHIVE_AFTER_MS = 1000;

/** Every read of an archive unpacks all of it, so a game of more events stays a log. */
const MAX_ARCHIVED_EVENTS = 2000;

/** Archives the games that this replica closes. One that a crash leaves out only takes more memory. */
export class Archiver implements CommitListener {
  readonly #gameLog: GameLog;
  readonly #log: Logger;
  readonly #closed: Game[] = [];
  readonly #timer = setInterval(() => this.#archive(), ARCHIVE_AFTER_MS).unref();
  #ready: Game[] = [];

  constructor(gameLog: GameLog, log: Logger) {
    this.#gameLog = gameLog;
    this.#log = log;
  }

  beforeCommit(): undefined {}

  afterCommit(_before: Game | undefined, after: Game): void {
    // A failed settlement gets one more event, when it is made good.
    const isFinal = isClosed(after) && after.settlementFailure === "";
    if (isFinal && after.sequence <= MAX_ARCHIVED_EVENTS) this.#closed.push(after);
  }

  close(): void {
    clearInterval(this.#timer);
  }

  #archive(): void {
    for (const { setup, sequence } of this.#ready) {
      this.#gameLog
        .archive(setup.id, sequence)
        .catch((err: unknown) => logFailure(this.#log, { err, gameId: setup.id }, "a game wasn't archived"));
    }
    this.#ready = this.#closed.splice(0);
  }
}
