import { setMaxListeners } from "node:events";
import type { LaddersClient, proto } from "@ladders/client";
import { connectWeb } from "@ladders/client/web";
import type { DedicatedStack } from "../../stack/start-stack.js";
import type { Outcomes } from "../checker/coverage.js";
import type { CampaignHistory, GameHistory } from "../checker/history.js";

const PLAYERS = 60;

/** Short, so that outages outlast deadlines. */
export const TURN_TIMEOUT_MS = 4000;

/** How long players may still need after the last fault. */
export const WAIT_LIMIT_MS = 120_000;

/** Faults that follow each other can leave a call no opening for minutes, so it is retried for as long as a run lasts. */
const CALL_LIMIT_MS = 30 * 60_000;

/** Everybody who calls the services in a run, and what they have written down. */
export interface Clients {
  readonly operator: LaddersClient;
  /** Few enough that each sits in several games at once, and their wallets see races. */
  readonly players: readonly LaddersClient[];
  /** Watches through the web gateway. */
  readonly spectator: LaddersClient;
  readonly games: Map<string, GameHistory>;
  readonly campaigns: CampaignHistory[];
  readonly outcomes: Outcomes;
  readonly signal: AbortSignal;
}

export async function openClients(
  stack: DedicatedStack,
  outcomes: Outcomes,
  signal: AbortSignal,
): Promise<Clients> {
  setMaxListeners(0, signal);

  // Half of the players have `Play` over gRPC, and the others over a WebSocket: direct, or through the gateway.
  const sockets = [
    undefined,
    undefined,
    stack.processes.game.map(({ socketUrl }) => socketUrl),
    stack.webUrl,
  ];
  const connections = sockets.map((socket) => stack.connect({ socket, timeoutMs: CALL_LIMIT_MS }));
  const players = Array.from({ length: PLAYERS }, async (_, index) =>
    connections[index % connections.length].withToken(await stack.mintToken({ sub: `player-${index}` })),
  );

  return {
    operator: connections[0].withToken(await stack.mintToken({ role: "operator" })),
    players: await Promise.all(players),
    spectator: connectWeb(stack.webUrl),
    games: new Map(),
    campaigns: [],
    outcomes,
    signal,
  };
}

/** Begins the history when the game is first seen. `campaignId` is the one that was asked for, whatever the game says. */
export function historyOf({ games }: Clients, game: proto.Game, campaignId = ""): GameHistory {
  const history = games.get(game.id) ?? {
    id: game.id,
    campaignId,
    finalCell: game.board.size,
    shortestMoves: game.shortestMoves,
    turnTimeoutMs: TURN_TIMEOUT_MS,
    acknowledgements: [],
    snapshots: [],
    streams: [],
    log: [],
  };
  games.set(game.id, history);
  return history;
}

export function wasSeenToPay({ streams }: GameHistory): boolean {
  return streams.some(({ events }) => events.at(-1)?.kind === "prizesPaid");
}
