import { measureAdminScale } from "./admin/scale.js";
import { measureReportCost } from "./campaign/report-cost.js";
import { measureRush } from "./campaign/rush.js";
import { CONTENDERS, type ContenderName } from "./contenders.js";
import type { Figures } from "./measure/meter.js";
import { runToEnd } from "./measure/processes.js";
import { measureSteadyPlay, type RunOptions } from "./measure/steady-play.js";
import { measureMemory, measureWholeGames } from "./measure/whole-games.js";
import { measureOneNode } from "./one-node.js";
import { measureSoloGames, measureSoloMemory, SOLO_SERVERS } from "./solo/games.js";
import { measureSoloScale } from "./solo/scale.js";
import { VISIT_CONTENDERS } from "./visit/contenders.js";
import { measureCrowd, measureVisits, THINKING_VISITS, VISITS } from "./visit/measure-visits.js";
import { EAGER, HUMAN, MANY_GAMES, PIPELINED, type Workload } from "./work.js";

export const SCENARIOS = [
  "visit",
  "visit-thinking",
  "solo",
  "solo-memory",
  "solo-scale",
  "crowd",
  "eager",
  "pipelined",
  "human",
  "many-games",
  "whole-games",
  "memory",
  "boards",
  "one-node",
  "campaign-rush",
  "campaign-report",
  "admin-scale",
] as const;
export type Scenario = (typeof SCENARIOS)[number];

/** One line of the report. */
export interface Row {
  readonly scenario: Scenario;
  readonly contender: ContenderName;
  /** It is an average of many already, so it runs in the first pass only. */
  readonly runsOnce?: boolean;
  /** It runs only when its contender is asked for, which keeps the default run short. */
  readonly isExtra?: boolean;
  measure(options: RunOptions): Promise<Figures>;
}

const ROWS: readonly Row[] = [
  ...visits("visit", VISITS),
  ...visits("visit-thinking", THINKING_VISITS),
  ...soloGames(),
  { scenario: "solo-memory", contender: "ladders-page", measure: measureSoloMemory, runsOnce: true },
  { scenario: "solo-scale", contender: "ladders-page", measure: measureSoloScale, runsOnce: true },
  { scenario: "crowd", contender: "ladders-page", measure: measureCrowd },
  steady("eager", EAGER, "ladders"),
  { ...steady("eager", EAGER, "ladders-replica"), isExtra: true },
  { ...steady("eager", EAGER, "ladders-wait"), isExtra: true },
  steady("eager", EAGER, "boardgame.io"),
  steady("eager", EAGER, "ladders-socket"),
  steady("eager", EAGER, "ladders-page"),
  steady("eager", EAGER, "colyseus"),
  steady("eager", EAGER, "colyseus-durable"),
  steady("eager", EAGER, "colyseus-batched"),
  steady("eager", EAGER, "bare-grpc"),
  steady("eager", EAGER, "ladders-unary"),
  steady("pipelined", PIPELINED, "ladders"),
  steady("pipelined", PIPELINED, "ladders-client"),
  steady("pipelined", PIPELINED, "ladders-socket"),
  steady("pipelined", PIPELINED, "ladders-socket-client"),
  steady("pipelined", PIPELINED, "colyseus"),
  steady("pipelined", PIPELINED, "colyseus-batched"),
  steady("human", HUMAN, "boardgame.io"),
  steady("human", HUMAN, "ladders-socket"),
  steady("human", HUMAN, "colyseus-durable"),
  steady("human", HUMAN, "colyseus"),
  { ...steady("human", HUMAN, "colyseus-batched"), isExtra: true },
  { ...steady("human", HUMAN, "ladders-unary"), isExtra: true },
  { ...steady("human", HUMAN, "bare-grpc"), isExtra: true },
  steady("human", HUMAN, "ladders"),
  steady("many-games", MANY_GAMES, "ladders"),
  steady("many-games", MANY_GAMES, "ladders-socket"),
  { scenario: "whole-games", contender: "ladders-socket", measure: () => measureWholeGames(true) },
  { scenario: "whole-games", contender: "ladders", measure: () => measureWholeGames() },
  { scenario: "memory", contender: "ladders", measure: measureMemory, runsOnce: true },
  { scenario: "boards", contender: "ladders", measure: measureBoardRate, runsOnce: true },
  { scenario: "one-node", contender: "ladders", measure: measureOneNode, runsOnce: true },
  { scenario: "campaign-rush", contender: "ladders", measure: measureRush },
  { scenario: "campaign-report", contender: "ladders", measure: measureReportCost, runsOnce: true },
  {
    scenario: "admin-scale",
    contender: "ladders",
    measure: ({ ledgerEntries }) => measureAdminScale(ledgerEntries),
    runsOnce: true,
  },
];

/** What `--scenario` takes. `campaign` stands for its three parts. */
export const SCENARIO_CHOICES = [...SCENARIOS, "campaign"] as const;

/** An empty list chooses the default. */
export function chooseRows(
  scenarios: readonly (typeof SCENARIO_CHOICES)[number][],
  contenders: readonly ContenderName[],
): Row[] {
  const isNamed = (row: Row) =>
    scenarios.some((name) => row.scenario === name || (name === "campaign" && row.scenario.startsWith(name)));
  const isBaseline = (row: Row) =>
    scenarios.includes("many-games") &&
    row.scenario === "human" &&
    ["ladders", "ladders-socket"].includes(row.contender);

  return ROWS.filter(
    (row) =>
      (scenarios.length === 0 || isNamed(row) || isBaseline(row)) &&
      (contenders.length === 0 ? !row.isExtra : contenders.includes(row.contender)),
  );
}

function visits(scenario: Scenario, work: typeof VISITS): Row[] {
  return Object.entries(VISIT_CONTENDERS).map(([contender, { start, customer }]) => ({
    scenario,
    contender: contender as keyof typeof VISIT_CONTENDERS,
    measure: async ({ profilePrefix }) => measureVisits(await start(profilePrefix), customer, work),
  }));
}

function soloGames(): Row[] {
  return Object.entries(SOLO_SERVERS).map(([contender, start]) => ({
    scenario: "solo",
    contender: contender as keyof typeof SOLO_SERVERS,
    measure: async ({ profilePrefix }) => measureSoloGames(await start(profilePrefix)),
  }));
}

function steady(scenario: Scenario, workload: Workload, contender: ContenderName): Row {
  const measure = (options: RunOptions) => measureSteadyPlay(CONTENDERS[contender], workload, options);
  return { scenario, contender, measure };
}

/** Takes the rate of balanced boards from the board tools' own benchmark. */
async function measureBoardRate(): Promise<Figures> {
  const output = await runToEnd({ args: ["bench/boards.ts"] });

  const [, rate] = /balanced boards\s+(\d+) a second/.exec(output) ?? [];
  if (!rate) throw new Error(`bench/boards.ts gave no rate of balanced boards:\n${output}`);
  return { boardsPerSecond: Number(rate) };
}
