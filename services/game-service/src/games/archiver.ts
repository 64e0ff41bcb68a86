import { type Game, isClosed } from "@ladders/rules";
import { type Logger, logFailure } from "@ladders/service-kit";
import type { CommitListener } from "./committer.js";
import type { GameLog } from "./game-log.js";

/** The wait lets the game's streams and last rolls finish reading its log. */
const ARCHIVE_AFTER_MS = 1000;

/** Every read of an archive unpacks all of it, so longer games aren't archived. */
const MAX_ARCHIVED_EVENTS = 2000;

/** Archives the games that this replica closes. If a crash makes it miss one, that game only takes more memory. */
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
    // A game whose settlement failed isn't final: it gets one more event when an operator resolves it.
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
