import { RUSH } from "../campaign/rush.js";
import type { ContenderName } from "../contenders.js";
import type { Scenario } from "../scenarios.js";
import type { FigureName, Result } from "./summary.js";

const COMPARISONS = {
  "at least": (value: number, bound: number) => value >= bound,
  "at most": (value: number, bound: number) => value <= bound,
};

interface Target {
  readonly measure: string;
  readonly scenario: Scenario;
  readonly figure: FigureName;
  /** Whose figure it is. Default: `ladders`. */
  readonly contender?: ContenderName;
  /** The row whose figure ours is divided by. */
  readonly against?: readonly [Scenario, ContenderName];
  /** Whether the figure is a ratio by itself. */
  readonly isRatio?: boolean;
  readonly goal: readonly [keyof typeof COMPARISONS, number];
}

export interface Verdict {
  readonly measure: string;
  readonly value: number;
  readonly isRatio: boolean;
  readonly comparison: string;
  readonly bound: number;
  readonly isMet: boolean;
}

const ON_A_SOCKET: readonly Target[] = [
  {
    measure: "eager moves/s against boardgame.io",
    scenario: "eager",
    figure: "movesPerSecond",
    against: ["eager", "boardgame.io"],
    goal: ["at least", 5],
  },
  {
    measure: "eager moves/s against Colyseus, a broadcast per move",
    scenario: "eager",
    figure: "movesPerSecond",
    against: ["eager", "colyseus"],
    goal: ["at least", 1.1],
  },
  {
    measure: "eager moves/s against Colyseus that stores its moves",
    scenario: "eager",
    figure: "movesPerSecond",
    against: ["eager", "colyseus-durable"],
    goal: ["at least", 1],
  },
  {
    measure: "with four rolls ahead, against boardgame.io, which takes none ahead",
    scenario: "pipelined",
    figure: "movesPerSecond",
    against: ["eager", "boardgame.io"],
    goal: ["at least", 5],
  },
  {
    measure: "with four rolls ahead, against Colyseus with the same",
    scenario: "pipelined",
    figure: "movesPerSecond",
    against: ["pipelined", "colyseus"],
    goal: ["at least", 1],
  },
  {
    measure: "playEagerly's CPU a move, against the raw driver's",
    scenario: "pipelined",
    figure: "clientCpuUsPerMove",
    contender: "ladders-socket-client",
    against: ["pipelined", "ladders-socket"],
    goal: ["at most", 1.5],
  },
  {
    measure: "server CPU a move at a human pace, against boardgame.io",
    scenario: "human",
    figure: "serverCpuUsPerMove",
    against: ["human", "boardgame.io"],
    goal: ["at most", 0.8],
  },
  {
    measure: "server CPU a move at that pace, against Colyseus that stores its moves",
    scenario: "human",
    figure: "serverCpuUsPerMove",
    against: ["human", "colyseus-durable"],
    goal: ["at most", 1],
  },
  {
    measure: "p99 from roll to own move at that pace, against boardgame.io",
    scenario: "human",
    figure: "p99Ms",
    against: ["human", "boardgame.io"],
    goal: ["at most", 1],
  },
  {
    measure: "p99 with 2,000 live games, against boardgame.io's with 200",
    scenario: "many-games",
    figure: "p99Ms",
    against: ["human", "boardgame.io"],
    goal: ["at most", 3],
  },
];

const TARGETS: readonly Target[] = [
  {
    measure: "eager moves/s when waiting for Redis's replica, against not waiting for it",
    scenario: "eager",
    figure: "movesPerSecond",
    contender: "ladders-wait",
    against: ["eager", "ladders-replica"],
    goal: ["at least", 0.75],
  },
  ...ON_A_SOCKET.map((target) => ({ contender: "ladders-socket" as const, ...target })),
  {
    measure: "server CPU a move with 2,000 live games, against 200",
    scenario: "many-games",
    figure: "serverCpuUsPerMove",
    against: ["human", "ladders"],
    goal: ["at most", 1.25],
  },
  {
    measure: "bytes of Redis for a finished five-player game, with the ledger",
    scenario: "memory",
    figure: "bytesPerGame",
    goal: ["at most", 10_000],
  },
  {
    measure: "tidy, balanced boards a second on one core",
    scenario: "boards",
    figure: "boardsPerSecond",
    goal: ["at least", 500],
  },
  {
    measure: "games running at once after a rush, in which everybody was seated or told to retry",
    scenario: "campaign-rush",
    figure: "runningGames",
    goal: ["at least", 300],
  },
  {
    measure: "dollars paid for that rush, with the books right and nothing held",
    scenario: "campaign-rush",
    figure: "paidDollars",
    goal: ["at most", RUSH.budgetCents / 100],
  },
  {
    measure: "server CPU of a campaign's QuickJoin, against an ordinary one",
    scenario: "campaign-join",
    figure: "quickJoinRatio",
    isRatio: true,
    goal: ["at most", 2],
  },
  {
    measure: "server CPU of a campaign's JoinGame, against an ordinary one",
    scenario: "campaign-join",
    figure: "joinGameRatio",
    isRatio: true,
    goal: ["at most", 2],
  },
  {
    measure: "server CPU of a report on 100,000 entries, against 10,000",
    scenario: "campaign-report",
    figure: "reportRatio",
    isRatio: true,
    goal: ["at most", 2],
  },
];

/** Judges, by medians, each target whose rows were run. */
export function checkTargets(results: readonly Result[]): Verdict[] {
  return TARGETS.flatMap((target) => {
    const {
      measure,
      scenario,
      figure,
      contender = "ladders",
      against,
      isRatio = against !== undefined,
      goal,
    } = target;
    const [comparison, bound] = goal;
    const ours = medianOf(results, [scenario, contender], figure);
    const theirs = against ? medianOf(results, against, figure) : 1;
    if (ours === undefined || theirs === undefined) return [];

    const value = ours / theirs;
    const isMet = COMPARISONS[comparison](value, bound);
    return { measure, value, isRatio, comparison, bound, isMet };
  });
}

function medianOf(
  results: readonly Result[],
  [scenario, contender]: readonly [Scenario, ContenderName],
  figure: FigureName,
): number | undefined {
  const result = results.find((each) => each.scenario === scenario && each.contender === contender);
  return result?.figures[figure]?.median;
}
