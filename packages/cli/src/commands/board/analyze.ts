import { formatAverage } from "@ladders/back-office/amount";
import { formatMoney, PLAY_CURRENCY } from "@ladders/contracts";
import {
  analyzeBoard,
  bumperChances,
  expectedPayout,
  type FinishOdds,
  type GameLength,
  hasHouseRules,
  MAX_ANALYZED_SIZE,
  MAX_MOVES,
  type PrizeTable,
  STANDARD_PRIZE_TABLE,
} from "@ladders/rules";
import type { Command } from "commander";
import { addBoardSource } from "../../board/board-options.js";
import { readBoard } from "../../board/read-input.js";
import { plural, printLines } from "../../text.js";
import { UsageError } from "../../usage-error.js";
import { examples, JSON_HELP, printJson, type ReportOptions, solutionSummary } from "./output.js";

const PLAYER_COUNTS = [1, 2, 3, 4, 5];

const MAX_BARS = 20;
const LONGEST_BAR = 48;
/** The histogram's last row takes the longest games, up to this share of all. */
const TAIL_SHARE = 0.02;

/** What a lockstep game of so many players pays. */
interface ExpectedPrizes {
  readonly players: number;
  readonly bumperChances: readonly number[];
  readonly expectedBumperCents: number;
  readonly expectedPayoutCents: number;
}

interface PrizeTerms {
  readonly prizeTable: PrizeTable;
  readonly currency: string;
}

interface AnalyzeOptions extends ReportOptions {
  readonly prizeTable?: string;
}

export function addAnalyze(board: Command): void {
  const command = board
    .command("analyze")
    .description("compute exactly how long games last and what they pay")
    .option(
      "--prize-table <file>",
      "price this table, or that of these campaign terms (default: the standard)",
    )
    .option("--json", JSON_HELP);

  addBoardSource(command)
    .addHelpText(
      "after",
      examples(
        "analyze --board classic --roll-again",
        "analyze game.txt --prize-table spring.yaml",
        "analyze board.json --overshoot bounce --json",
      ),
    )
    .action(analyze);
}

async function analyze(files: readonly string[], options: AnalyzeOptions): Promise<void> {
  const terms = await prizeTermsOf(files, options);
  const setup = await readBoard(files, options);
  if (setup.board.size > MAX_ANALYZED_SIZE) {
    throw new UsageError(
      `an analysis takes up to ${MAX_ANALYZED_SIZE} cells, not ${setup.board.size}; \`ladders board solve\` takes any board`,
    );
  }

  const { solution, length } = analyzeBoard(setup.board, setup.rules);
  const prizes =
    length && expectedPrizes(terms.prizeTable, { ...length, shortestMoves: solution.shortestMoves });
  if (options.json) return printJson(setup, { solution, ...length, prizes });

  const report =
    length && prizes
      ? [...lengthReport(length), "", ...prizeReport(terms, prizes, solution.shortestMoves)]
      : ["A game might never end, so it has no expected length."];
  printLines([...solutionSummary(setup, solution), ...report]);
  if (prizes && hasHouseRules(setup.rules))
    printLines(["", "On a server, a game with a house rule pays nothing."]);
}

async function prizeTermsOf(
  files: readonly string[],
  { prizeTable, board }: AnalyzeOptions,
): Promise<PrizeTerms> {
  if (prizeTable === undefined) return { prizeTable: STANDARD_PRIZE_TABLE, currency: PLAY_CURRENCY };
  if (prizeTable === "-" && !board && (files.length === 0 || files.includes("-"))) {
    throw new UsageError("stdin can't hold both the board and the prize table; name a file for one");
  }

  // Loaded here, since it brings prize-service's own checks.
  const { readPrizeTable } = await import("../../campaign/prize-table.js");
  return readPrizeTable(prizeTable);
}

function expectedPrizes(table: PrizeTable, odds: FinishOdds): ExpectedPrizes[] {
  return PLAYER_COUNTS.map((players) => {
    const { bumperCents, totalCents } = expectedPayout(table, odds, players);
    return {
      players,
      bumperChances: bumperChances(table, odds, players),
      expectedBumperCents: bumperCents,
      expectedPayoutCents: totalCents,
    };
  });
}

function lengthReport({ expectedMoves, medianMoves, modeMoves, finishProbabilities }: GameLength): string[] {
  const mean = expectedMoves < 1e9 ? expectedMoves.toFixed(2) : expectedMoves.toPrecision(4);
  const median = medianMoves === 0 ? `over ${MAX_MOVES}` : medianMoves;
  const mode = medianMoves === 0 ? `${modeMoves} among the first ${MAX_MOVES}` : modeMoves;

  return [
    `One player's game is expected to take ${mean} moves; the median is ${median} and the mode ${mode}.`,
    "",
    ...histogram(finishProbabilities),
  ];
}

function histogram(probabilities: readonly number[]): string[] {
  const first = Math.max(
    1,
    probabilities.findIndex((probability) => probability > 0),
  );
  const last = endOfBulk(probabilities);
  const movesPerBar = Math.ceil((last - first + 1) / MAX_BARS);

  const bars = [];
  let from = first;
  for (; from <= last; from += movesPerBar) {
    const label = movesPerBar === 1 ? String(from) : `${from}-${from + movesPerBar - 1}`;
    bars.push({ label, chance: sum(probabilities.slice(from, from + movesPerBar)) });
  }

  const highest = Math.max(...bars.map(({ chance }) => chance)) || 1;
  const rest = 1 - sum(bars.map(({ chance }) => chance));
  const drawn = bars.map(({ chance }) => "█".repeat(Math.round((LONGEST_BAR * chance) / highest)));

  const rows = alignColumns([
    ["moves", "chance"],
    ...bars.map(({ label, chance }) => [label, percent(chance)]),
    ...(rest > 1e-9 ? [[`${from}+`, percent(rest)]] : []),
  ]);
  return rows.map((row, index) => `${row}  ${drawn[index - 1] ?? ""}`.trimEnd());
}

function endOfBulk(probabilities: readonly number[]): number {
  let finished = 0;
  for (const [moves, probability] of probabilities.entries()) {
    finished += probability;
    if (finished >= 1 - TAIL_SHARE) return moves;
  }
  return probabilities.length - 1;
}

function prizeReport(
  { prizeTable: table, currency }: PrizeTerms,
  prizes: readonly ExpectedPrizes[],
  shortestMoves: number,
): string[] {
  const tiers = table.bumperCents.map((cents, tier) => [
    `${formatMoney(cents, currency)} in ${plural(shortestMoves + tier, "move")}`,
    ...prizes.map(({ bumperChances }) => percent(bumperChances[tier] ?? 0)),
  ]);

  const terms =
    table === STANDARD_PRIZE_TABLE
      ? "at the standard table"
      : `with ${formatMoney(table.winnerCents, currency)} for a win`;

  return [
    `The chance of each bumper prize in a lockstep game, and what it pays ${terms}:`,
    "",
    ...alignColumns([
      ["players", ...prizes.map(({ players }) => String(players))],
      ...tiers,
      [
        "expected bumpers",
        ...prizes.map((expected) => formatAverage(expected.expectedBumperCents, currency)),
      ],
      ["expected payout", ...prizes.map((expected) => formatAverage(expected.expectedPayoutCents, currency))],
    ]),
  ];
}

function alignColumns(rows: readonly (readonly string[])[]): string[] {
  const widthOf = (column: number) => Math.max(...rows.map((row) => row[column]?.length ?? 0));
  return rows.map((row) => row.map((text, column) => text.padStart(widthOf(column) + 2)).join(""));
}

function percent(chance: number): string {
  return chance > 0 && chance < 0.00005 ? "<0.01%" : `${(100 * chance).toFixed(2)}%`;
}

function sum(chances: readonly number[]): number {
  return chances.reduce((total, chance) => total + chance, 0);
}
