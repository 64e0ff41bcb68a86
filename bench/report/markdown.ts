import { REPORT_ENTRIES } from "../campaign/report-cost.js";
import { RUSH } from "../campaign/rush.js";
import { CONTENDERS } from "../contenders.js";
import type { Figures } from "../measure/meter.js";
import { MEMORY_GAMES } from "../measure/whole-games.js";
import { SCENARIOS, type Scenario } from "../scenarios.js";
import { GAMES_EACH } from "../solo/fill.js";
import { SOLO_GAMES, SOLO_MEMORY_GAMES } from "../solo/games.js";
import { SCALE_CUSTOMERS } from "../solo/scale.js";
import { CROWD, THINKING_VISITS, VISITS } from "../visit/measure-visits.js";
import { EAGER, HUMAN, MANY_GAMES, PIPELINED, PLAYERS_PER_GAME, type Workload } from "../work.js";
import type { Machine } from "./machine.js";
import type { FigureName, Result, Spread } from "./summary.js";

export interface Report {
  readonly machine: Machine;
  readonly passes: number;
  readonly seconds: number;
  readonly profiled: boolean;
  readonly results: readonly Result[];
}

const FIGURE_TITLES: Record<FigureName, string> = {
  serverCpuUsPerVisit: "server CPU µs a visit",
  redisCpuUsPerVisit: "of which Redis",
  visitsPerSecond: "visits/s",
  movesPerVisit: "moves a visit",
  movesPerSecond: "moves/s",
  serverCpuUsPerMove: "server CPU µs a move",
  redisCpuUsPerMove: "of which Redis",
  replicaCpuUsPerMove: "Redis's replica, apart",
  clientCpuUsPerMove: "client CPU µs a move",
  p50Ms: "p50 ms",
  p99Ms: "p99 ms",
  bytesPerGame: "bytes a game",
  bytesPerGameWithoutLedger: "without the ledger",
  largestGameBytes: "largest game's own keys",
  movesPerGame: "moves a game",
  boardsPerSecond: "boards/s",
  ledgerGamesPerSecond: "games/s in the ledger",
  indexedTimersPerSecond: "timers/s in an index",
  firedTimersPerSecond: "timers/s through a queue",
  seatedAtOnce: "seated at once",
  seatedOnRetry: "seated on a retry",
  neverSeated: "still told to retry",
  busyAnswers: "CAMPAIGN_BUSY answers",
  rushSeconds: "seconds",
  runningGames: "games running at once",
  paidDollars: "dollars paid",
  smallReportCpuUs: `µs on ${formatNumber(REPORT_ENTRIES.small)} entries`,
  largeReportCpuUs: `µs on ${formatNumber(REPORT_ENTRIES.large)}`,
  smallPlayCpuUs: "µs a game, with a tenth stored",
  largePlayCpuUs: "with all",
  playRatio: "times",
  smallReadCpuUs: "µs a report, with a tenth stored",
  largeReadCpuUs: "with all",
  reportRatio: "times",
  ledgerEntries: "ledger entries",
  campaignsCpuUs: "µs for campaigns",
  campaignsRatio: "times",
  customerCpuUs: "µs for a customer",
  customerRatio: "times",
  moneyCpuUs: "µs for money",
  moneyRatio: "times",
  auditLogCpuUs: "µs for the audit log",
  auditLogRatio: "times",
};
const FIGURE_NAMES = Object.keys(FIGURE_TITLES) as FigureName[];

const HEADINGS: Record<Scenario, string> = {
  visit: `Whole visits by eager customers, ${VISITS.atOnce} at a time`,
  "visit-thinking": `Whole visits by customers who think for 0 to ${THINKING_VISITS.thinkMs / 1000} s, ${VISITS.atOnce} at a time`,
  solo: `Solo games by new customers, in JSON through the page's port, ${SOLO_GAMES.atOnce} at a time`,
  "solo-memory": `Redis's growth over ${formatNumber(SOLO_MEMORY_GAMES)} solo games with no prize, each by a new customer`,
  "solo-scale": `Server CPU of a solo campaign with ${formatNumber(SCALE_CUSTOMERS.large * GAMES_EACH)} games and ${formatNumber(SCALE_CUSTOMERS.large)} customers`,
  crowd: `${formatNumber(CROWD.customers)} customers who arrive in ${CROWD.seconds} s, and how long QuickJoin takes`,
  eager: steadyHeading(EAGER),
  pipelined: `${steadyHeading(PIPELINED)}, with ${PIPELINED.rollsAhead} rolls ahead`,
  human: steadyHeading(HUMAN),
  "many-games": steadyHeading(MANY_GAMES),
  "whole-games": `Whole standard games through \`ladders load\`, ${EAGER.games} at a time`,
  memory: `Redis's growth over ${MEMORY_GAMES} paid standard games of 5 players`,
  boards: "Generating balanced boards",
  "one-node": "What one node can do of the parts that don't spread over a cluster",
  "campaign-rush": `${formatNumber(RUSH.customers)} customers at once, at a campaign of $${formatNumber(RUSH.budgetCents / 100)}`,
  "admin-scale":
    "Server CPU of each admin screen's data, and how many times its cost with a tenth of the ledger that is",
  "campaign-report": "Server CPU of a campaign's report",
};

export function toMarkdown({ machine, passes, seconds, profiled, results }: Report): string {
  const method = [
    `Medians of ${passes} ${passes === 1 ? "pass" : "passes"}, with their ranges. Memory, boards and reports are measured once.`,
    `Steady play is measured for ${seconds} s after a warm-up, on the same board for all, which is so long`,
    "that no game ends in that time. Each player has a connection, and was checked to hear every move.",
    "Server CPU counts every server process, Redis included. Only Ladders and one Colyseus store their moves.",
    ...(profiled ? ["**Ladders ran under a profiler, which slows it.**"] : []),
  ];

  return [
    method.join("\n"),
    ...SCENARIOS.flatMap((scenario) =>
      resultSection(
        HEADINGS[scenario],
        results.filter((result) => result.scenario === scenario),
      ),
    ),
    ...section("Machine", ["part", "what"], Object.entries(machine)),
  ].join("\n\n");
}

/** One pass's figures, on one line. */
export function formatFigures(figures: Figures): string {
  return FIGURE_NAMES.flatMap((name) => {
    const value = figures[name];
    return value === undefined ? [] : `${formatNumber(value)} ${FIGURE_TITLES[name]}`;
  }).join(", ");
}

function steadyHeading({ games, thinkMs, boardSize }: Workload): string {
  const pace = thinkMs === 0 ? "eager players" : `players who think for 0 to ${thinkMs / 1000} s`;
  return `${formatNumber(games)} games of ${PLAYERS_PER_GAME} ${pace}, on ${formatNumber(boardSize)} cells`;
}

function resultSection(heading: string, results: readonly Result[]): string[] {
  const names = FIGURE_NAMES.filter((name) => results.some(({ figures }) => figures[name]));
  const rows = results.map(({ contender, figures }) => [
    CONTENDERS[contender].title,
    ...names.map((name) => formatSpread(figures[name])),
  ]);
  return section(heading, ["server", ...names.map((name) => FIGURE_TITLES[name])], rows);
}

function section(heading: string, titles: readonly string[], rows: readonly string[][]): string[] {
  if (rows.length === 0) return [];

  const lines = [titles, titles.map(() => "---"), ...rows].map((cells) => `| ${cells.join(" | ")} |`);
  return [`### ${heading}`, lines.join("\n")];
}

function formatSpread(spread: Spread | undefined): string {
  if (!spread) return "";

  const [median, min, max] = [spread.median, spread.min, spread.max].map(formatNumber);
  return min === max ? `${median}` : `${median} (${min} to ${max})`;
}

function formatNumber(value: number): string {
  return value.toLocaleString("en", { maximumFractionDigits: value < 10 ? 2 : value < 100 ? 1 : 0 });
}
