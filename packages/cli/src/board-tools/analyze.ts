import {
  analyzeBoard,
  bumperChances,
  expectedPayout,
  type FinishOdds,
  MAX_ANALYZED_SIZE,
  STANDARD_PRIZE_TABLE,
} from "@ladders/rules";
import { UsageError } from "../usage-error.js";
import { lengthReport, type PrizeOutlook, prizeReport } from "./analysis-report.js";
import { printJson, type ReportOptions } from "./json-output.js";
import { readBoard } from "./read-board.js";
import { printLines, solutionSummary } from "./solution-report.js";

const PLAYER_COUNTS = [1, 2, 3, 4, 5];

export async function analyze(file: string | undefined, options: ReportOptions): Promise<void> {
  const ruled = await readBoard(file, options);
  if (ruled.board.size > MAX_ANALYZED_SIZE) {
    throw new UsageError(
      `an analysis takes up to ${MAX_ANALYZED_SIZE} cells, not ${ruled.board.size}; \`ladders board solve\` takes any board`,
    );
  }

  const { solution, length } = analyzeBoard(ruled.board, ruled.rules);
  const prizes = length && prizeOutlooks({ ...length, shortestMoves: solution.shortestMoves });
  if (options.json) return printJson(ruled, { solution, ...length, prizes });

  const report =
    length && prizes
      ? [...lengthReport(length), "", ...prizeReport(prizes, solution.shortestMoves)]
      : ["A game might never end, so it has no expected length."];
  printLines([...solutionSummary(ruled, solution), ...report]);
}

function prizeOutlooks(odds: FinishOdds): PrizeOutlook[] {
  return PLAYER_COUNTS.map((players) => {
    const { bumperCents, totalCents } = expectedPayout(STANDARD_PRIZE_TABLE, odds, players);
    return {
      players,
      bumperChances: bumperChances(STANDARD_PRIZE_TABLE, odds, players),
      expectedBumperCents: bumperCents,
      expectedPayoutCents: totalCents,
    };
  });
}
