import { CONTENDERS, type ContenderName } from "./contenders.js";
import { measureBoardRate } from "./measure/board-rate.js";
import { measureMemory } from "./measure/memory.js";
import type { Figures } from "./measure/meter.js";
import { measureSteadyPlay, type RunOptions } from "./measure/steady-play.js";
import { measureWholeGames } from "./measure/whole-games.js";
import { CROWD, EAGER, HUMAN, PIPELINED, type Workload } from "./work.js";

export const SCENARIOS = ["eager", "pipelined", "human", "crowd", "whole-games", "memory", "boards"] as const;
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
  steady("eager", EAGER, "ladders"),
  steady("eager", EAGER, "boardgame.io"),
  steady("eager", EAGER, "colyseus"),
  steady("eager", EAGER, "colyseus-batched"),
  steady("eager", EAGER, "bare-grpc"),
  steady("eager", EAGER, "ladders-unary"),
  steady("pipelined", PIPELINED, "ladders"),
  steady("pipelined", PIPELINED, "ladders-client"),
  steady("pipelined", PIPELINED, "colyseus"),
  steady("pipelined", PIPELINED, "colyseus-batched"),
  steady("human", HUMAN, "boardgame.io"),
  steady("human", HUMAN, "colyseus"),
  { ...steady("human", HUMAN, "colyseus-batched"), isExtra: true },
  { ...steady("human", HUMAN, "ladders-unary"), isExtra: true },
  { ...steady("human", HUMAN, "bare-grpc"), isExtra: true },
  steady("human", HUMAN, "ladders"),
  steady("crowd", CROWD, "ladders"),
  { scenario: "whole-games", contender: "ladders-client", measure: measureWholeGames },
  { scenario: "memory", contender: "ladders", measure: measureMemory, runsOnce: true },
  { scenario: "boards", contender: "ladders", measure: measureBoardRate, runsOnce: true },
];

/** An empty list chooses the default. */
export function chooseRows(scenarios: readonly Scenario[], contenders: readonly ContenderName[]): Row[] {
  const isBaseline = (row: Row) =>
    scenarios.includes("crowd") && row.scenario === "human" && row.contender === "ladders";

  return ROWS.filter(
    (row) =>
      (scenarios.length === 0 || scenarios.includes(row.scenario) || isBaseline(row)) &&
      (contenders.length === 0 ? !row.isExtra : contenders.includes(row.contender)),
  );
}

function steady(scenario: Scenario, workload: Workload, contender: ContenderName): Row {
  const measure = (options: RunOptions) => measureSteadyPlay(CONTENDERS[contender], workload, options);
  return { scenario, contender, measure };
}
