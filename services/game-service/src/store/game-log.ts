import { randomBytes } from "node:crypto";
import {
  applyEvent,
  type Decision,
  type Game,
  type GameDice,
  type GameEvent,
  gameDice,
} from "@ladders/rules";
import { type RedisLink, RpcError } from "@ladders/service-kit";
import { keys } from "./keys.js";
import { APPEND, COMMITTED, LOAD, RELOAD, TOO_LATE } from "./log-scripts.js";
import {
  COMMIT_ID_LENGTH,
  commitIdOf,
  type DiceSecrets,
  FORMAT_VERSION,
  packCheckpoint,
  packEvent,
  packSecrets,
  unpackCheckpoint,
  unpackEvent,
  unpackSecrets,
} from "./stored-format.js";

/** Loading a game folds about this many events at most. A standard game ends before its first checkpoint. */
const CHECKPOINT_EVENTS = 256;

/** A game as of some commit. Another replica may have moved it on since. */
export interface StoredGame {
  readonly game: Game;
  readonly commitId: string;
  readonly dice: GameDice;
  /** Roughly the bytes that holding it takes. */
  readonly weight: number;
}

export type AppendResult =
  /** `events` are the caller's own if they were committed, and otherwise those that the caller lacked. */
  | {
      readonly outcome: "committed" | "caughtUp";
      readonly stored: StoredGame;
      readonly events: readonly GameEvent[];
    }
  | { readonly outcome: "tooLate" }
  | { readonly outcome: "reload" };

type LoadReply = [
  format: Buffer,
  secrets: Buffer,
  checkpoint: Buffer | null,
  first: Buffer | null,
  entries: Buffer[],
];
type HeadFields = readonly (string | number | Buffer)[];

/** The games in Redis. Each is a log of events, and its state is their fold. */
export class GameLog {
  readonly #redis: RedisLink;
  readonly #publishCommand: string;

  constructor(redis: RedisLink) {
    this.#redis = redis;
    this.#publishCommand = redis.client.isCluster ? "SPUBLISH" : "PUBLISH";
  }

  /** Stores a new game. Returns undefined, and changes nothing, if the id is taken or the commit came too late. */
  async create(creation: Decision, secrets: DiceSecrets): Promise<StoredGame | undefined> {
    const commitId = newCommitId();
    const head = ["format", FORMAT_VERSION, "secrets", packSecrets(secrets)];

    const reply = await this.#append(undefined, commitId, creation, head);
    return reply === COMMITTED ? withSecrets(creation.game, commitId, secrets) : undefined;
  }

  async load(gameId: string): Promise<StoredGame | undefined> {
    const reply = await this.#redis.evaluate(LOAD, [keys.log(gameId), keys.head(gameId)], []);
    if (!reply) return undefined;

    const [format, secrets, checkpoint, first, entries] = reply as LoadReply;
    if (Number(format) !== FORMAT_VERSION) {
      throw new RpcError(
        "UNAVAILABLE",
        `this game is stored in format ${format}, which needs a newer game-service`,
      );
    }

    const { setup } = applyEvent(undefined, unpackEvent(first ?? (entries[0] as Buffer), 1, []));
    const { game } = checkpoint
      ? fold(unpackCheckpoint(checkpoint, setup), entries.slice(1))
      : fold(undefined, entries);
    return withSecrets(game, commitIdOf(entries.at(-1) as Buffer), unpackSecrets(secrets));
  }

  /** Commits a decision made on `known`, unless the game has moved on. With no events, it only catches up. */
  async append(known: StoredGame, decision: Decision): Promise<AppendResult> {
    const { game, events } = decision;
    const commitId = newCommitId();
    const isCheckpoint =
      Math.floor(game.sequence / CHECKPOINT_EVENTS) > Math.floor(known.game.sequence / CHECKPOINT_EVENTS);
    const head = isCheckpoint
      ? ["checkpoint", packCheckpoint(game), "checkpointSequence", game.sequence]
      : [];

    const reply = await this.#append(known, commitId, decision, head);
    if (reply === COMMITTED) return { outcome: "committed", stored: { ...known, game, commitId }, events };
    if (reply === TOO_LATE) return { outcome: "tooLate" };
    if (reply === RELOAD) return { outcome: "reload" };

    const entries = reply as Buffer[];
    const last = entries.at(-1);
    if (!last) return { outcome: "caughtUp", stored: known, events: [] };

    const missed = fold(known.game, entries);
    return {
      outcome: "caughtUp",
      stored: { ...known, game: missed.game, commitId: commitIdOf(last) },
      events: missed.events,
    };
  }

  /** Up to `count` of the events that `game` includes. */
  async read(game: Game, afterSequence: number, count: number): Promise<GameEvent[]> {
    const lastIndex = Math.min(afterSequence + count, game.sequence) - 1;
    const entries = await this.#redis.run((client) =>
      client.lrangeBuffer(keys.log(game.setup.id), afterSequence, lastIndex),
    );
    if (entries.length === 0) throw gameNotFound();

    return entries.map((entry, index) => unpackEvent(entry, afterSequence + index + 1, game.seats));
  }

  async delete(gameId: string): Promise<void> {
    await this.#redis.run((client) => client.unlink(keys.head(gameId), keys.log(gameId)));
  }

  #append(
    known: StoredGame | undefined,
    commitId: string,
    { game, events }: Decision,
    head: HeadFields,
  ): Promise<unknown> {
    const { id } = game.setup;
    const entries = events.map((event) => packEvent(commitId, event, game.seats));
    const expectation = [known?.game.sequence ?? 0, known?.commitId ?? "", game.updatedAt];
    return this.#redis.evaluate(
      APPEND,
      [keys.log(id), keys.head(id)],
      [...expectation, this.#publishCommand, head.length, ...head, ...entries],
    );
  }
}

export function gameNotFound(): RpcError {
  return new RpcError(
    "GAME_NOT_FOUND",
    "there is no game with this id; check it, or the game may have expired",
  );
}

function fold(start: Game | undefined, entries: readonly Buffer[]): Decision {
  const events: GameEvent[] = [];

  let game = start;
  for (const entry of entries) {
    const event = unpackEvent(entry, (game?.sequence ?? 0) + 1, game?.seats ?? []);
    game = applyEvent(game, event);
    events.push(event);
  }
  return { game: game as Game, events };
}

function withSecrets(game: Game, commitId: string, { seed, scripts }: DiceSecrets): StoredGame {
  const { rules, board } = game.setup;
  const scriptedDice = scripts.reduce((sum, script) => sum + script.length, 0);
  const weight = 4000 + 100 * (board.snakes.length + board.ladders.length) + 8 * scriptedDice;
  return { game, commitId, dice: gameDice(seed, rules, scripts), weight };
}

// Drawing random bytes for each commit would cost as much as rolling its dice.
const COMMIT_ID_RANGE = 36 ** COMMIT_ID_LENGTH;
let commitCounter = randomBytes(6).readUIntBE(0, 6);

function newCommitId(): string {
  return (commitCounter++ % COMMIT_ID_RANGE).toString(36).padStart(COMMIT_ID_LENGTH, "0");
}
