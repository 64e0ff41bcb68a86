import { randomBytes } from "node:crypto";
import {
  applyEvent,
  type Decision,
  type DiceScripts,
  type Fact,
  type Game,
  type GameDice,
  type GameEvent,
  gameDice,
  isPlayedInOrder,
} from "@ladders/rules";
import {
  type LuaScript,
  type RedisConnection,
  RpcError,
  ScriptBatch,
  type Subscriber,
} from "@ladders/service-kit";
import { keys } from "../keys.js";
import type { Draft } from "./draft.js";
import {
  ARCHIVE,
  appendScript,
  COMMITTED,
  LOAD,
  READ,
  RELOAD,
  REWRITE,
  SET_ASIDE,
  TOO_LATE,
} from "./log-scripts.js";
import { formatOfArchive, isArchive, packArchive, paidPlayerIdsIn, unpackArchive } from "./stored-archive.js";
import {
  COMMIT_ID_LENGTH,
  commitIdOf,
  FORMAT,
  packCheckpoint,
  packEvent,
  packSecrets,
  renameInCheckpoint,
  renameInEntry,
  unpackCheckpoint,
  unpackEvent,
  unpackSecrets,
} from "./stored-format.js";

/**
 * A checkpoint is stored after this many events, so a load never replays many more. A standard game ends before its
 * first.
 */
const CHECKPOINT_EVENTS = 256;

const SEARCH_PAGE_EVENTS = 128;

type GameKeys = readonly [log: string, head: string];

/** A game as of some commit. Another replica may have moved it on since. */
export interface LoadedGame {
  readonly game: Game;
  readonly commitId: string;
  /** The format in which the game is stored. If it is an old one, the next commit updates it. */
  readonly format: number;
  readonly dice: GameDice;
  readonly keys: GameKeys;
  /** Roughly how many bytes of memory it takes. */
  readonly weight: number;
}

/** A move, and whom it bumped. */
export type Moved = Extract<Fact, { type: "moved" }>;

type AppendResult =
  /** `events` are the caller's own if they were committed, and otherwise those that the caller lacked. */
  | {
      readonly outcome: "committed" | "caughtUp";
      readonly loaded: LoadedGame;
      readonly events: readonly GameEvent[];
    }
  | { readonly outcome: "tooLate" }
  | { readonly outcome: "reload" };

type LoadReply = [
  format: Buffer | null,
  secrets: Buffer,
  checkpoint: Buffer | null,
  first: Buffer | null,
  entries: Buffer[],
];
type ReadReply = [
  format: Buffer | null,
  entries: Buffer[],
  checkpoint: Buffer | null,
  checkpointSequence: Buffer | null,
];
type HeadFields = readonly (string | number | Buffer)[];

/** The games in Redis. Each is a log of events, and its state is what you get by applying them in order. */
export class GameLog {
  readonly #redis: RedisConnection;
  readonly #subscriber: Subscriber;
  readonly #appends: ScriptBatch;

  constructor(redis: RedisConnection, subscriber: Subscriber) {
    this.#redis = redis;
    this.#subscriber = subscriber;
    this.#appends = new ScriptBatch(redis, appendScript(redis.pubSub));
  }

  /** Stores a new game. Returns undefined, and changes nothing, if the id is taken or the commit came too late. */
  async create(creation: Decision, { dice, diceScripts: scripts }: Draft): Promise<LoadedGame | undefined> {
    const commitId = newCommitId();
    const head = ["format", FORMAT, "secrets", packSecrets({ seed: dice.seed, scripts })];

    const reply = await this.#append(undefined, commitId, creation, head);
    return reply === COMMITTED ? loadedGame(creation.game, commitId, FORMAT, dice, scripts) : undefined;
  }

  async load(gameId: string): Promise<LoadedGame | undefined> {
    const reply = await this.#evaluate(LOAD, gameId, []);
    if (!reply) return undefined;

    const [format, secrets, checkpoint, first, logged] = reply as LoadReply;
    const archived = openArchive(gameId, format, logged);

    return decode(gameId, () => {
      const entries = archived ?? logged;
      const { setup } = applyEvent(undefined, unpackEvent(first ?? (entries[0] as Buffer), 1, []));
      const { game } = checkpoint
        ? fold(unpackCheckpoint(checkpoint, setup), entries.slice(1))
        : fold(undefined, entries);
      const { seed, scripts } = archived ? { seed: game.diceSeed, scripts: [] } : unpackSecrets(secrets);
      const dice = gameDice(seed, setup.rules, scripts);
      return loadedGame(game, commitIdOf(entries.at(-1) as Buffer), Number(format), dice, scripts);
    });
  }

  /** Commits a decision made on `known`, unless the game has moved on. With no events, it only catches up. */
  async append(known: LoadedGame, decision: Decision): Promise<AppendResult> {
    const { game, events } = decision;
    const commitId = newCommitId();
    const isCheckpoint =
      Math.floor(game.sequence / CHECKPOINT_EVENTS) > Math.floor(known.game.sequence / CHECKPOINT_EVENTS);
    const head = isCheckpoint
      ? ["checkpoint", packCheckpoint(game), "checkpointSequence", game.sequence]
      : [];
    if (known.format < FORMAT) head.push("format", FORMAT);

    const reply = await this.#append(known, commitId, decision, head);
    if (reply === COMMITTED) return { outcome: "committed", loaded: advanced(known, game, commitId), events };
    if (reply === TOO_LATE) return { outcome: "tooLate" };
    if (reply === RELOAD) return { outcome: "reload" };

    const entries = reply as Buffer[];
    const last = entries.at(-1);
    if (!last) return { outcome: "caughtUp", loaded: known, events: [] };

    const missed = decode(game.setup.id, () => fold(known.game, entries));
    return {
      outcome: "caughtUp",
      loaded: advanced(known, missed.game, commitIdOf(last)),
      events: missed.events,
    };
  }

  /** Up to `count` of the events that `game` includes. */
  async read(game: Game, afterSequence: number, count: number): Promise<GameEvent[]> {
    const lastIndex = Math.min(afterSequence + count, game.sequence) - 1;
    const { id } = game.setup;
    const [format, logged] = (await this.#evaluate(READ, id, [afterSequence, lastIndex])) as ReadReply;

    const entries = openArchive(id, format, logged)?.slice(afterSequence, lastIndex + 1) ?? logged;
    if (entries.length === 0) throw gameNotFound(id);

    return decode(id, () =>
      entries.map((entry, index) => unpackEvent(entry, afterSequence + index + 1, game.seats)),
    );
  }

  /** Reads a move that the player has made. The log is bisected, so a retry costs little even in a long game. */
  async findMove(game: Game, playerId: string, moveNumber: number): Promise<Moved> {
    let low = 0;
    let high = isPlayedInOrder(moveNumber) ? game.sequence : 0;

    while (high - low > SEARCH_PAGE_EVENTS) {
      const middle = Math.floor((low + high) / 2);
      const [probe] = movesIn(await this.read(game, middle, 8));
      if (probe && probe.move.moveNumber < moveNumber) low = middle;
      else high = middle;
    }

    for (let after = low; after < game.sequence; after += SEARCH_PAGE_EVENTS) {
      const moves = movesIn(await this.read(game, after, SEARCH_PAGE_EVENTS));
      const moved = moves.find(({ move }) => move.playerId === playerId && move.moveNumber === moveNumber);
      if (moved) return moved;
    }
    throw new Error(`the log of game ${game.setup.id} lacks a move that its state counts`);
  }

  /** Renames a player wherever the game has their name. Returns whether anything changed. */
  async rename(gameId: string, playerId: string, name: string): Promise<boolean> {
    const reply = (await this.#evaluate(READ, gameId, [0, -1])) as ReadReply;
    const [format, entries, checkpoint, checkpointSequence] = reply;
    if (!format && entries.length === 0) {
      // A damaged game that was set aside can't be rewritten, so delete it to remove the name.
      return (await this.#redis.run((client) => client.unlink(...damagedKeys(gameId)))) > 0;
    }

    const archived = openArchive(gameId, format, entries);
    if (archived) return this.#renameInArchive(gameId, entries[0] as Buffer, archived, playerId, name);

    const newCheckpoint = checkpoint && decode(gameId, () => renameInCheckpoint(checkpoint, playerId, name));
    const changes = entries.flatMap((entry, index) => {
      const content = decode(gameId, () => renameInEntry(entry, playerId, name));
      return content ? [index, content] : [];
    });
    if (!newCheckpoint && changes.length === 0) return false;

    const args = [newCommitId(), newCheckpoint ?? "", checkpointSequence ?? "", ...changes];
    await this.#evaluate(REWRITE, gameId, args);

    // A commit may have copied the old name between the read and the write.
    await this.rename(gameId, playerId, name);
    return true;
  }

  /**
   * Packs a closed game's log into one entry, which takes no more events. It does nothing unless the log ends at
   * `lastSequence`: a failover may have taken back the game's end, and the game must then be able to go on.
   */
  async archive(gameId: string, lastSequence: number): Promise<void> {
    const [format, entries] = (await this.#evaluate(READ, gameId, [0, -1])) as ReadReply;
    const last = entries.at(-1);
    if (format && last && entries.length === lastSequence)
      await this.#evaluate(ARCHIVE, gameId, [last, decode(gameId, () => packArchive(entries))]);
  }

  /** For each game that has an intact archive, the winners whom it has paid. */
  async readArchivedPayments(gameIds: readonly string[]): Promise<(string[] | undefined)[]> {
    const firstEntries = await this.#redis.run((client) =>
      Promise.allSettled(gameIds.map((gameId) => client.lindexBuffer(keys.log(gameId), 0))),
    );

    return firstEntries.map((read) => {
      const entry = read.status === "fulfilled" ? read.value : undefined;
      try {
        return isArchive(entry) && formatOfArchive(entry) <= FORMAT ? paidPlayerIdsIn(entry) : undefined;
      } catch {
        // The archive is damaged. That is reported when the game is loaded in full.
        return undefined;
      }
    });
  }

  async delete(gameId: string): Promise<void> {
    await this.#redis.run((client) => client.unlink(...keysOf(gameId)));
  }

  /** Moves a damaged game to keys that nothing reads, where an operator can inspect it until they expire. */
  async setAside(gameId: string): Promise<void> {
    await this.#redis.evaluate(SET_ASIDE, [...keysOf(gameId), ...damagedKeys(gameId)], []);
  }

  async #renameInArchive(
    gameId: string,
    archive: Buffer,
    entries: readonly Buffer[],
    playerId: string,
    name: string,
  ): Promise<boolean> {
    const renamed = entries.map((entry) => {
      const content = decode(gameId, () => renameInEntry(entry, playerId, name));
      return content ? Buffer.concat([entry.subarray(0, COMMIT_ID_LENGTH), content]) : entry;
    });
    if (renamed.every((entry, index) => entry === entries[index])) return false;

    // Another player's erasure may have replaced the archive first.
    const isStored = await this.#evaluate(ARCHIVE, gameId, [archive, packArchive(renamed)]);
    return Boolean(isStored) || this.rename(gameId, playerId, name);
  }

  /** Runs a script on a game's log and head. */
  #evaluate(script: LuaScript, gameId: string, args: HeadFields): Promise<unknown> {
    return this.#redis.evaluate(script, keysOf(gameId), args).catch(failWith(gameId));
  }

  #append(
    known: LoadedGame | undefined,
    commitId: string,
    { game, events }: Decision,
    head: HeadFields,
  ): Promise<unknown> {
    const { id } = game.setup;
    const gameKeys = known?.keys ?? keysOf(id);
    const listens = this.#subscriber.isSubscribed(gameKeys[0]) ? 1 : 0;

    const args = [
      known?.game.sequence ?? 0,
      known?.commitId ?? "",
      game.updatedAt,
      listens,
      head.length,
      ...head,
    ];
    for (const event of events) args.push(packEvent(commitId, event, game.seats));
    return this.#appends.evaluate(gameKeys, args).catch(failWith(id));
  }
}

export class DamagedGameError extends RpcError {
  constructor(gameId: string, cause: unknown) {
    super("INTERNAL", `the stored data of game ${gameId} is damaged; an operator can cancel it`, {
      cause: new Error(`game ${gameId} is damaged`, { cause }),
      metadata: { game_id: gameId },
    });
  }
}

function failWith(gameId: string): (error: RpcError) => never {
  return (error) => {
    throw String(error.cause).includes("WRONGTYPE") ? new DamagedGameError(gameId, error.cause) : error;
  };
}

function keysOf(gameId: string): GameKeys {
  return [keys.log(gameId), keys.head(gameId)];
}

function damagedKeys(gameId: string): string[] {
  return keysOf(gameId).map((key) => `${key}:damaged`);
}

function decode<Result>(gameId: string, read: () => Result): Result {
  try {
    return read();
  } catch (cause) {
    throw new DamagedGameError(gameId, cause);
  }
}

export function gameNotFound(gameId: string): RpcError {
  return new RpcError(
    "GAME_NOT_FOUND",
    "there is no game with this id; check it, or the game may have expired",
    {
      metadata: { game_id: gameId },
    },
  );
}

export function movesIn(events: readonly GameEvent[]): Moved[] {
  return events.flatMap(({ fact }) => (fact.type === "moved" ? [fact] : []));
}

/** Checks the format of a game as it was read. If it is archived, returns all its entries. */
function openArchive(
  gameId: string,
  format: Buffer | null,
  [first]: readonly Buffer[],
): Buffer[] | undefined {
  if (format || !first) return void checkFormat(gameId, Number(format));
  if (!isArchive(first)) throw new DamagedGameError(gameId, new Error("it has a log and no head"));

  checkFormat(gameId, formatOfArchive(first));
  return decode(gameId, () => unpackArchive(first));
}

function checkFormat(gameId: string, format: number): void {
  if (!(format > FORMAT)) return;
  throw new RpcError(
    "UNAVAILABLE",
    `game ${gameId} is stored in format ${format}, which needs a newer game-service`,
    { metadata: { game_id: gameId } },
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

function advanced({ dice, keys, weight }: LoadedGame, game: Game, commitId: string): LoadedGame {
  return { game, commitId, format: FORMAT, dice, keys, weight };
}

function loadedGame(
  game: Game,
  commitId: string,
  format: number,
  dice: GameDice,
  scripts: DiceScripts,
): LoadedGame {
  const { id, board } = game.setup;
  const scriptedDice = scripts.reduce((sum, script) => sum + script.length, 0);
  const weight = 4000 + 100 * (board.snakes.length + board.ladders.length) + 8 * scriptedDice;
  return { game, commitId, format, dice, keys: keysOf(id), weight };
}

// Drawing random bytes for each commit would cost as much as rolling its dice.
const COMMIT_ID_RANGE = 36 ** COMMIT_ID_LENGTH;
let commitCounter = randomBytes(6).readUIntBE(0, 6);

function newCommitId(): string {
  return (commitCounter++ % COMMIT_ID_RANGE).toString(36).padStart(COMMIT_ID_LENGTH, "0");
}
