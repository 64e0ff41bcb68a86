// The process that holds all the players of one run. It takes a Plan as its argument, and prints Figures.
import { createHistogram } from "node:perf_hooks";
import { setTimeout as sleep } from "node:timers/promises";
import pLimit from "p-limit";
import { type Figures, rates, startMeter } from "../measure/meter.js";
import { type CreateDriver, longBoard, PLAYERS_PER_GAME, type Workload } from "../work.js";
import { createPace, createPlayer, type Player, WARM_UP_MOVES } from "./player.js";

const GAMES_SEATED_AT_ONCE = 16;
const SETTLE_MS = 2500;
const WAIT_LIMIT_MS = 30_000;
const POLL_MS = 50;

export interface Plan {
  /** The URL of the driver's module. */
  readonly driver: string;
  readonly variant: string;
  readonly address: string;
  readonly socketUrl: string | undefined;
  readonly workload: Workload;
  readonly seconds: number;
  readonly serverPids: readonly number[];
  readonly redisPid: number | undefined;
  readonly replicaPid: number | undefined;
  /** Processes that have the profile hook. This one joins them if there are any. */
  readonly profiledPids: readonly number[];
}

const plan: Plan = JSON.parse(process.argv[2] ?? "");
const { createDriver }: { createDriver: CreateDriver } = await import(plan.driver);
const board = longBoard(plan.workload.boardSize);
const driver = createDriver(plan.address, plan.variant, board, plan.socketUrl);
const latencyUs = createHistogram();

function onOwnMove(latencyMs: number): void {
  latencyUs.record(Math.ceil(latencyMs * 1000) || 1);
}

async function seatGame(): Promise<{ players: Player[]; start(): void }> {
  const sit = await driver.createGame();
  const pace = createPace(plan.workload);
  const players: Player[] = [];
  const starters: (() => void)[] = [];

  for (let seat = 0; seat < PLAYERS_PER_GAME; seat++) {
    const player = createPlayer({
      seat,
      finalCell: board.size,
      pace,
      rollsAhead: driver.parksRolls ? plan.workload.rollsAhead : 0,
      onOwnMove,
    });
    const roll = await sit(seat, player.hear);
    players.push(player);
    starters.push(() => player.start(roll));
  }

  function start(): void {
    for (const starter of starters) starter();
  }
  return { players, start };
}

async function measureWindow(): Promise<Figures> {
  await toggleProfiles();
  latencyUs.reset();
  const readMeter = startMeter(plan);
  const startCpu = process.cpuUsage();

  await sleep(plan.seconds * 1000);

  const { user, system } = process.cpuUsage(startCpu);
  const figures = rates({ ...readMeter(), moves: latencyUs.count, clientCpuUs: user + system });
  const latency = { p50Ms: latencyUs.percentile(50) / 1000, p99Ms: latencyUs.percentile(99) / 1000 };
  await toggleProfiles();

  // An eager player's wait is only the length of the queue that the players keep full.
  return plan.workload.thinkMs > 0 ? { ...figures, ...latency } : figures;
}

/** Each player checks the order of what it hears. This checks that none is left behind, and no game is stuck. */
async function checkDelivery(games: readonly { players: Player[] }[]): Promise<void> {
  const heardBy = (players: Player[]) => players.map((player) => player.heardMoves());
  const extraMoves = plan.workload.thinkMs > 0 ? 0 : 1;
  const owed = games.map(({ players }) => ({ players, moves: Math.max(...heardBy(players)) + extraMoves }));

  await until("every player to hear every move", () =>
    owed.every(({ players, moves }) => Math.min(...heardBy(players)) >= moves),
  );
}

async function toggleProfiles(): Promise<void> {
  if (plan.profiledPids.length === 0) return;

  for (const pid of [...plan.profiledPids, process.pid]) process.kill(pid, "SIGUSR2");
  // Starting and saving a profile both stall a process.
  await sleep(SETTLE_MS);
}

async function until(what: string, isDone: () => boolean): Promise<void> {
  const giveUpAtMs = performance.now() + WAIT_LIMIT_MS;
  do {
    if (performance.now() > giveUpAtMs) throw new Error(`waited ${WAIT_LIMIT_MS / 1000} s for ${what}`);
    await sleep(POLL_MS);
  } while (!isDone());
}

const games = await pLimit(GAMES_SEATED_AT_ONCE).map(Array(plan.workload.games).fill(0), seatGame);
for (const game of games) game.start();

await until("the warm-up's moves", () => latencyUs.count >= WARM_UP_MOVES);
await sleep(SETTLE_MS);

const figures = await measureWindow();
await checkDelivery(games);
process.stdout.write(`${JSON.stringify(figures)}\n`, () => process.exit(0));
