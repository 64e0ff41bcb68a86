import { setMaxListeners } from "node:events";
import { connectWeb } from "@ladders/client/web";
import type { DedicatedStack } from "../../stack/start-stack.js";
import { startFragileStack } from "../../support/fragile-stack.js";
import { checkHistory } from "../checker/check-history.js";
import type { GameHistory, History } from "../checker/history.js";
import type { System } from "./faults.js";
import { type Clients, playGame } from "./play-game.js";
import { seededRandom } from "./random.js";
import { readBack } from "./read-back.js";
import { injectFaults, type Schedule } from "./schedule.js";

const PLAYERS = 60;
const CONNECTIONS = 4;

/** How long players may still need after the last fault, and how long one of their calls may be retried. */
const WAIT_LIMIT_MS = 120_000;

export interface FaultRunOptions extends Schedule {
  readonly cluster: boolean;
  /** How many games are played at a time. */
  readonly tables: number;
  /** The run goes on until so many games have paid, so many faults have hit, and every kind has. */
  readonly leastPaidGames: number;
  readonly leastHits: number;
  /** After this long it stops all the same, and fails. */
  readonly limitMs: number;
  readonly onProgress?: (paidGames: number, hits: number) => void;
}

/** Plays games on real processes while faults hit them, and has the checker judge what came of it. */
export async function faultRun(options: FaultRunOptions) {
  const { cluster } = options;
  const stack = await startFragileStack(
    { cluster, proxied: true },
    { replicas: { game: 2, prize: 2, web: 1 } },
  );
  const { redis } = stack;

  try {
    const hits = Object.fromEntries(options.faults.map(({ name }) => [name, 0]));
    const { history, isComplete } = await playThroughFaults({ stack, redis, gaps: [], hits }, options);

    const violations = [...checkHistory(history), ...loggedErrors(stack)];
    if (!isComplete) violations.push("run: it stopped before it had its games and faults");
    return { violations, hits, counts: countEvents(history) };
  } finally {
    await stack.stop();
  }
}

async function playThroughFaults(system: System, options: FaultRunOptions) {
  const { seed, tables, leastPaidGames, leastHits, limitMs, onProgress } = options;
  const givingUp = new AbortController();
  const clients = await openClients(system.stack, givingUp.signal);
  const clientErrors: string[] = [];
  const stopAt = performance.now() + limitMs;
  let startedGames = 0;
  let paidGames = 0;
  let isOver = false;

  const hitCounts = () => Object.values(system.hits);
  const totalHits = () => hitCounts().reduce((sum, count) => sum + count);
  const isComplete = () =>
    paidGames >= leastPaidGames && totalHits() >= leastHits && !hitCounts().includes(0);
  const isEnough = () => isComplete() || clientErrors.length > 0 || performance.now() > stopAt;

  // Spreads the faults over the games, however fast the machine, so that they hit a busy system.
  const isAhead = () => !isEnough() && totalHits() / leastHits > paidGames / leastPaidGames;

  async function runTable(): Promise<void> {
    while (!isOver) {
      if (wasSeenToPay(await playGame(clients, seededRandom(seed, `game ${++startedGames}`)))) paidGames++;
      onProgress?.(paidGames, totalHits());
    }
  }

  const playing = Array.from({ length: tables }, () =>
    runTable().catch((error) => clientErrors.push(String(error))),
  );
  try {
    await injectFaults(system, options, { isEnough, isAhead });
  } finally {
    isOver = true;
  }

  const timer = setTimeout(
    () => givingUp.abort(new Error("a game never let its players finish")),
    WAIT_LIMIT_MS,
  );
  await Promise.all(playing);
  clearTimeout(timer);

  const stored = await readBack(clients, system.redis).finally(() => givingUp.abort());
  return {
    history: { games: clients.games, gaps: system.gaps, clientErrors, ...stored },
    isComplete: isComplete(),
  };
}

async function openClients(stack: DedicatedStack, signal: AbortSignal): Promise<Clients> {
  setMaxListeners(0, signal);
  const connections = Array.from({ length: CONNECTIONS }, () => stack.connect({ timeoutMs: WAIT_LIMIT_MS }));
  const players = Array.from({ length: PLAYERS }, async (_, index) =>
    connections[index % CONNECTIONS].withToken(await stack.mintToken({ sub: `player-${index}` })),
  );

  return {
    operator: connections[0].withToken(await stack.mintToken({ role: "operator" })),
    players: await Promise.all(players),
    spectator: connectWeb(stack.webUrl),
    games: [],
    signal,
  };
}

function wasSeenToPay({ streams }: GameHistory): boolean {
  return streams.some(({ events }) => events.at(-1)?.kind === "prizesPaid");
}

/** A fault may make a service warn, but never crash or report a bug of its own. */
function loggedErrors({ processes }: DedicatedStack): string[] {
  const isError = (line: string) => line && !/^\{"level":"(info|warn)"/.test(line);
  return Object.values(processes)
    .flat()
    .flatMap((each) =>
      each
        .logText()
        .split("\n")
        .filter(isError)
        .map((line) => `logs: ${each.name}: ${line}`),
    );
}

function countEvents({ games }: History) {
  const events = games.flatMap(({ log }) => log);
  const count = (wanted: string) => events.filter(({ kind }) => kind === wanted).length;
  const lateJoinsOf = ({ log }: GameHistory) =>
    log
      .slice(log.findIndex(({ kind }) => kind === "gameStarted"))
      .filter(({ kind }) => kind === "playerJoined");

  return {
    games: games.length,
    "paid games": count("prizesPaid"),
    moves: count("moved"),
    "late joins": games.flatMap(lateJoinsOf).length,
    leavers: count("playerLeft"),
    evictions: count("playerEvicted"),
    "deadlines extended": count("deadlinesExtended"),
    streams: games.flatMap(({ streams }) => streams).length,
  };
}
