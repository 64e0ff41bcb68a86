import { applyEvent, type LaddersClient, PlayStream, type proto, refusalError } from "@ladders/client/web";
import { hasLastEvent, seatOf } from "../game/state.js";
import { sleep } from "../sleep.js";
import { noteRecovery, SLOW_ANSWER_MS } from "./calls.js";
import { hasReason, isTokenRefused } from "./errors.js";

const KEEP_ALIVE_MS = 2000;
const RETRY_MS = 2000;

export interface GameLog {
  readonly game: proto.Game;
  /** Every event so far. The one array grows, since a long game has tens of thousands. */
  readonly events: readonly proto.GameEvent[];
  /** Add this to `performance.now()` for the server's time. The device's own clock may be set at any moment. */
  readonly timeOffsetMs: number;
}

/** Resolves once the move is in the log, and fails with its refusal. One roll at a time. */
export type Roll = (moveNumber: number) => Promise<void>;

interface Clients {
  readonly player: LaddersClient | undefined;
  /** For watching, without a player or once their token has been refused. */
  readonly reader: LaddersClient;
}

interface Listeners {
  onLog(log: GameLog): void;
  onConnection(isConnected: boolean): void;
}

interface PendingRoll {
  readonly moveNumber: number;
  resolve(): void;
  reject(error: unknown): void;
}

/** The page's one socket to a game: its events come down it, and the player's rolls go up. */
export class GameConnection {
  readonly #gameId: string;
  readonly #clients: Clients;
  readonly #listeners: Listeners;
  readonly #closing = new AbortController();

  #stream: PlayStream;
  #game: proto.Game | undefined;
  #events: proto.GameEvent[] = [];
  /** The game's sequence when it was opened. Earlier events are history, and aren't shown one by one. */
  #firstShown: number | undefined;
  #timeOffsetMs = 0;
  #pendingRoll: PendingRoll | undefined;
  #tokenError: unknown;
  #isLost = false;

  constructor(gameId: string, clients: Clients, listeners: Listeners) {
    this.#gameId = gameId;
    this.#clients = clients;
    this.#listeners = listeners;
    this.#stream = this.#streamOf(clients.player ?? clients.reader);
  }

  /** Reads on from a log to the game's last event, through any outage. Fails only if the server refuses to show it. */
  async follow(known: GameLog | undefined): Promise<void> {
    const { signal } = this.#closing;
    if (known?.game.id === this.#gameId) {
      this.#game = known.game;
      this.#events = known.events.slice(0, known.game.sequence);
    }

    while (!signal.aborted) {
      try {
        await this.#read();
        if (this.#game && hasLastEvent(this.#game)) return;
      } catch (error) {
        if (signal.aborted) return;
        if (this.#watchInstead(error)) continue;
        if (hasReason(error, "GAME_NOT_FOUND", "INVALID_REQUEST") || isTokenRefused(error)) throw error;
        this.#setConnected(false);
      }
      // A stream also ends with a failed settlement, which an operator may yet make good.
      await sleep(RETRY_MS, signal);
    }
  }

  readonly roll: Roll = (moveNumber) =>
    new Promise((resolve, reject) => {
      if (this.#tokenError) return reject(this.#tokenError);

      this.#pendingRoll = { moveNumber, resolve, reject };
      this.#stream.roll(moveNumber);
    });

  close(): void {
    this.#closing.abort();
    this.#pendingRoll?.resolve();
  }

  async #read(): Promise<void> {
    // Old events don't tell the server's time, nor where the present begins.
    if (this.#firstShown === undefined) {
      const game = await this.#getGame();
      this.#timeOffsetMs = Number(game?.serverTime) - performance.now();
      this.#firstShown = game?.sequence;
    }

    await this.#stream.follow(this.#events.length, (batch) => this.#onBatch(batch));
    this.#setConnected(true);
  }

  async #getGame(): Promise<proto.Game | undefined> {
    const options = { signal: this.#closing.signal, retry: false };
    const timer = setTimeout(() => this.#setConnected(false), SLOW_ANSWER_MS);
    try {
      return (await this.#clients.reader.game.getGame({ gameId: this.#gameId }, options)).game;
    } finally {
      clearTimeout(timer);
    }
  }

  #setConnected(isConnected: boolean): void {
    if (isConnected && this.#isLost) {
      noteRecovery();
      void this.#catchUpWithTime();
    }
    this.#isLost = !isConnected;
    this.#listeners.onConnection(isConnected);
  }

  /** `performance.now()` stands still while some devices sleep, which also costs them their connection. */
  async #catchUpWithTime(): Promise<void> {
    const options = { signal: this.#closing.signal };
    const answer = await this.#clients.reader.game.getGame({ gameId: this.#gameId }, options).catch(() => {});
    if (!answer?.game || !this.#game || this.#game.sequence < (this.#firstShown ?? 0)) return;

    this.#timeOffsetMs = Math.max(this.#timeOffsetMs, Number(answer.game.serverTime) - performance.now());
    this.#listeners.onLog({ game: this.#game, events: this.#events, timeOffsetMs: this.#timeOffsetMs });
  }

  #onBatch({ events, refusals }: proto.PlayResponse): void {
    for (const event of events) {
      this.#events.push(event);
      this.#game = applyEvent(this.#game, event);
    }

    const game = this.#game;
    if (game && events.length > 0 && game.sequence >= (this.#firstShown ?? 0)) {
      // The report that took least long to arrive is nearest to the server's time.
      this.#timeOffsetMs = Math.max(this.#timeOffsetMs, Number(game.serverTime) - performance.now());
      this.#listeners.onLog({ game, events: this.#events, timeOffsetMs: this.#timeOffsetMs });
    }

    const roll = this.#pendingRoll;
    const movesMade = (game && seatOf(game, this.#clients.player?.playerId)?.moves) ?? 0;
    const refusal = refusals.find(({ moveNumber }) => moveNumber === roll?.moveNumber);
    if (refusal) roll?.reject(refusalError(refusal));
    else if (roll && movesMade >= roll.moveNumber) roll.resolve();
  }

  /** A player whose token is refused can still see the game, if anybody may. They hear of it when they roll. */
  #watchInstead(error: unknown): boolean {
    const { player, reader } = this.#clients;
    if (!isTokenRefused(error) || this.#tokenError || !player || player === reader) return false;

    this.#tokenError = error;
    this.#pendingRoll?.reject(error);
    this.#stream = this.#streamOf(reader);
    return true;
  }

  #streamOf(client: LaddersClient): PlayStream {
    return new PlayStream(client, this.#gameId, {
      keepAliveMs: KEEP_ALIVE_MS,
      signal: this.#closing.signal,
      onConnection: (isConnected) => this.#setConnected(isConnected),
    });
  }
}
