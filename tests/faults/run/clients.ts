import { setMaxListeners } from "node:events";
import type { LaddersClient, proto } from "@ladders/client";
import { connectWeb } from "@ladders/client/web";
import type { DedicatedStack } from "../../stack/start-stack.js";
import type { Outcomes } from "../checker/coverage.js";
import type { CampaignHistory, GameHistory, SoloCampaignHistory } from "../checker/history.js";

const PLAYERS = 60;

/** Short, so that outages outlast deadlines. */
export const TURN_TIMEOUT_MS = 4000;

/** How long players may still need after the last fault. */
export const WAIT_LIMIT_MS = 120_000;

/** A caller who has had no answer for this long gives up, and the run fails. */
const CALL_LIMIT_MS = 120_000;

const counted = new WeakSet<GameHistory>();

/** Everybody who calls the services in a run, and what they have written down. */
export interface Clients {
  readonly operator: LaddersClient;
  /** Few enough that each sits in several games at once, and their wallets see races. */
  readonly players: readonly LaddersClient[];
  /** Watches through the web gateway. */
  readonly spectator: LaddersClient;
  readonly games: Map<string, GameHistory>;
  readonly campaigns: CampaignHistory[];
  readonly soloCampaigns: SoloCampaignHistory[];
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
    soloCampaigns: [],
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

/** Several who sit at one table may report it, and it counts once. */
export function countIfPaid({ outcomes }: Clients, history: GameHistory): void {
  if (!wasSeenToPay(history) || counted.has(history)) return;

  counted.add(history);
  outcomes["games seen to pay"]++;
  if (history.campaignId) outcomes["campaign games seen to pay"]++;
}

function wasSeenToPay({ streams }: GameHistory): boolean {
  return streams.some(({ events }) => events.at(-1)?.kind === "prizesPaid");
}
