import type { DedicatedStack } from "../../stack/start-stack.js";
import { type FragileStack, startFragileStack } from "../../support/fragile-stack.js";
import type { TestRedisOptions } from "../../support/test-redis.js";
import { checkHistory } from "../checker/check-history.js";
import { checkCoverage, OUTCOMES, type Outcomes } from "../checker/coverage.js";
import type { GameHistory, History } from "../checker/history.js";
import { seatlessMs } from "../checker/hold-checks.js";
import { sumOf, withLookups } from "../checker/lookups.js";
import { startBackOffice } from "./back-office.js";
import { openCampaign, series } from "./campaigns.js";
import { openClients, TURN_TIMEOUT_MS, WAIT_LIMIT_MS } from "./clients.js";
import { saveEvidence } from "./evidence.js";
import type { System } from "./faults.js";
import { HoldWatcher } from "./hold-watcher.js";
import { playCampaignGame, playInCrowd, playQuickGame } from "./play-campaign.js";
import { playDuel, playGame } from "./play-game.js";
import { openSoloCampaign, playSoloGame } from "./play-solo.js";
import { type Random, seededRandom } from "./random.js";
import { readBack } from "./read-back.js";
import { readNewMoney } from "./read-money.js";
import { injectFaults, type Schedule } from "./schedule.js";
import { strandHolds } from "./strand-holds.js";

/** What goes on at a time in each open campaign. */
const CAMPAIGN_VISITS = [playCampaignGame, playCampaignGame, playQuickGame, playQuickGame, playQuickGame];

/** It comes about only after the last fault. */
const LAST_OUTCOME = "holds stranded";

export interface FaultRunOptions extends Schedule {
  readonly redis: TestRedisOptions;
  /** How many games are played at a time, by players of every habit. */
  readonly tables: number;
  /** How many games of two eager players are played beside those. */
  readonly duels: number;
  /** How many campaigns with tables are open at a time, beside the one that crowds come to. */
  readonly campaigns: number;
  /** How many solo games are played at a time. */
  readonly soloPlayers: number;
  /** The run goes on until so many table games have paid, so many faults have hit, and every kind and outcome has come up. */
  readonly leastPaidGames: number;
  readonly leastHits: number;
  /** After this long, the games and faults so far will do. */
  readonly enoughAfterMs?: number;
  /** After this long it stops all the same, and fails. */
  readonly limitMs: number;
  /** `awaited` has the kinds of fault and the outcomes that have yet to come up. */
  readonly onProgress?: (paidGames: number, countHits: () => number, awaited: () => string[]) => void;
}

/** Plays games on real processes while faults hit them, and has the checker judge what came of it. */
export async function faultRun(options: FaultRunOptions) {
  const outcomes = Object.fromEntries(OUTCOMES.map((name) => [name, 0]));
  const backOffice = await startBackOffice(seededRandom(options.seed, "receiver"), outcomes);
  let stack: FragileStack | undefined;
  let system: System | undefined;

  try {
    stack = await startFragileStack(
      { ...options.redis, proxied: true },
      {
        replicas: { game: 2, prize: 2, web: 1 },
        serviceEnv: { prize: backOffice.env, game: { LADDERS_TURN_TIMEOUT_MS: String(TURN_TIMEOUT_MS) } },
      },
    );
    const hits = Object.fromEntries(options.faults.map(({ name }) => [name, 0]));
    system = { stack, redis: stack.redis, backOffice, gaps: [], disruptions: [], hits, timeline: [] };
    const { history, isComplete } = await playThroughFaults(system, outcomes, options);

    const violations = [...checkHistory(history), ...checkCoverage(outcomes), ...loggedErrors(stack)];
    if (!isComplete) violations.push(`run: it stopped short of its games or faults: ${JSON.stringify(hits)}`);
    if (violations.length > 0)
      console.error(`The logs and the history are in ${saveEvidence(system, history)}`);
    return { violations, hits, counts: { ...countEvents(history), ...outcomes } };
  } catch (error) {
    if (system) console.error(`The logs are in ${saveEvidence(system, undefined)}`);
    throw error;
  } finally {
    await stack?.stop();
    await backOffice.stop();
  }
}

async function playThroughFaults(system: System, outcomes: Outcomes, options: FaultRunOptions) {
  const { seed, tables, duels, campaigns, soloPlayers, leastPaidGames, leastHits, limitMs, onProgress } =
    options;
  const givingUp = new AbortController();
  const clients = await openClients(system.stack, outcomes, givingUp.signal);
  const watcher = new HoldWatcher(system.redis, clients.campaigns);
  const watching = watcher.watch(givingUp.signal);
  // Once there is a campaign, play money isn't sent to the webhook. So one comes before any game.
  const deserted = await openCampaign(clients, "deserted", 200, seededRandom(seed, "deserted"));

  const clientErrors: string[] = [];
  const shownMoney = { entries: [], wallets: [] };
  const stopAt = performance.now() + limitMs;
  const enoughAt = performance.now() + (options.enoughAfterMs ?? Number.POSITIVE_INFINITY);
  let startedGames = 0;
  let isOver = false;

  const paidGames = () => outcomes["games seen to pay"];
  const hitCounts = () => Object.values(system.hits);
  const awaited = () =>
    Object.entries({ ...system.hits, ...outcomes }).flatMap(([name, count]) =>
      count === 0 && name !== LAST_OUTCOME ? name : [],
    );
  const totalHits = () => hitCounts().reduce((sum, count) => sum + count);
  const hasNumbers = () =>
    (paidGames() >= leastPaidGames && totalHits() >= leastHits) || performance.now() > enoughAt;
  const isComplete = () => hasNumbers() && !hitCounts().includes(0);
  const isEnough = () =>
    (isComplete() && awaited().length === 0) || clientErrors.length > 0 || performance.now() > stopAt;

  // Spreads the faults over the games, however fast the machine, so that they hit a busy system.
  const isAhead = () =>
    !isEnough() && !hasNumbers() && totalHits() / leastHits > paidGames() / leastPaidGames;

  async function keepPlaying(play: (random: Random) => Promise<unknown>): Promise<void> {
    try {
      while (!isOver) {
        await play(seededRandom(seed, `game ${++startedGames}`));
        onProgress?.(paidGames(), totalHits, awaited);
      }
    } catch (error) {
      clientErrors.push(String(error));
    }
  }

  function runCampaigns(name: string, visits, drawTopPrizes: (random: Random, number: number) => number) {
    const terms = seededRandom(seed, name);
    const current = series((number) =>
      openCampaign(clients, `${name}-${number}`, drawTopPrizes(terms, number), terms),
    );
    return visits.map((play) =>
      keepPlaying(async (random) => play({ clients, campaign: await current(), random })),
    );
  }

  const currentSolo = series((number) =>
    openSoloCampaign(clients, number, seededRandom(seed, `solo ${number}`)),
  );
  const times = <Item>(length: number, make: (index: number) => Item) =>
    Array.from({ length }, (_, index) => make(index));

  const playing = [
    ...times(tables, () => keepPlaying((random) => playGame(clients, random))),
    ...times(duels, () => keepPlaying((random) => playDuel(clients, random))),
    ...times(soloPlayers, () =>
      keepPlaying(async (random) => playSoloGame(clients, await currentSolo(), random)),
    ),
    ...times(campaigns, (index) =>
      // The first is the smallest, so that even a short run sees one spent.
      runCampaigns(`series-${index + 1}`, CAMPAIGN_VISITS, (random, number) =>
        number === 1 ? 4 : random.between(4, 12),
      ),
    ).flat(),
    ...runCampaigns("crowds", [playInCrowd, playInCrowd], (random) => random.between(20, 40)),
    keepPlaying(() => readNewMoney(clients, shownMoney)),
  ];
  try {
    await injectFaults(system, options, { isEnough, isAhead });
  } finally {
    isOver = true;
  }

  // Each refusal doubles the wait for the next attempt, and the run has to end.
  system.backOffice.habits = { delayMs: 0, refusalChance: 0 };
  const timer = setTimeout(
    () => givingUp.abort(new Error("a game never let its players finish")),
    WAIT_LIMIT_MS,
  );
  await Promise.all(playing);
  clearTimeout(timer);
  await strandHolds(system, clients, { campaign: deserted, watcher, random: seededRandom(seed, "last") });

  const stored = await readBack(clients, system).finally(() => givingUp.abort());
  await watching;
  return {
    history: {
      games: [...clients.games.values()],
      campaigns: clients.campaigns,
      soloCampaigns: clients.soloCampaigns,
      holds: watcher.holds,
      gaps: system.gaps,
      disruptions: system.disruptions,
      clientErrors,
      shownMoney,
      ...stored,
    },
    isComplete: isComplete(),
  };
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

function countEvents(history: History) {
  const { games, campaigns, soloCampaigns, ledger, holds } = history;
  const run = withLookups(history);
  const events = games.flatMap(({ log }) => log);
  const count = (wanted: string) => events.filter(({ kind }) => kind === wanted).length;
  const startOf = (log) => log.find(({ kind }) => kind === "gameStarted")?.sequence ?? log.length;
  const lateJoinsOf = ({ log }: GameHistory) =>
    log.filter(({ kind, sequence }) => kind === "playerJoined" && sequence > startOf(log));

  return {
    "table games": count("gameStarted"),
    "table games paid": count("prizesPaid"),
    "solo games": sumOf(soloCampaigns, ({ stored }) => stored.games.length),
    "longest hold with no seat or fault, ms": holds.reduce(
      (most, hold) => Math.max(most, seatlessMs(hold, run)),
      0,
    ),
    moves: count("moved"),
    "late joins": games.flatMap(lateJoinsOf).length,
    leavers: count("playerLeft"),
    evictions: count("playerEvicted"),
    "deadlines extended": count("deadlinesExtended"),
    streams: games.flatMap(({ streams }) => streams).length,
    "ledger entries": ledger.length,
    campaigns: campaigns.length,
    "campaigns spent": campaigns.filter(({ stored }) => stored.isSpent).length,
    "solo campaigns": soloCampaigns.length,
    "campaign games": games.filter(({ campaignId }) => campaignId).length,
  };
}
