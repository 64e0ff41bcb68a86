import { formatCents, type GameLength, MAX_MOVES, STANDARD_PRIZE_TABLE } from "@ladders/rules";
import { counted } from "../phrases.js";

/** What a lockstep game of so many players pays at the standard table. */
export interface PrizeOutlook {
  readonly players: number;
  readonly bumperChances: readonly number[];
  readonly expectedBumperCents: number;
  readonly expectedPayoutCents: number;
}

const MAX_BARS = 20;
const LONGEST_BAR = 48;
/** The histogram's last row takes the longest games, up to this share of all. */
const TAIL_SHARE = 0.02;

export function lengthReport({
  expectedMoves,
  medianMoves,
  modeMoves,
  finishProbabilities,
}: GameLength): string[] {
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

export function prizeReport(outlooks: readonly PrizeOutlook[], shortestMoves: number): string[] {
  const tiers = STANDARD_PRIZE_TABLE.bumperCents.map((cents, tier) => [
    `${formatCents(cents)} in ${counted(shortestMoves + tier, "move")}`,
    ...outlooks.map(({ bumperChances }) => percent(bumperChances[tier] ?? 0)),
  ]);

  return [
    "The chance of each bumper prize in a lockstep game, and what it pays at the standard table:",
    "",
    ...alignColumns([
      ["players", ...outlooks.map(({ players }) => String(players))],
      ...tiers,
      ["expected bumpers", ...outlooks.map((outlook) => dollars(outlook.expectedBumperCents))],
      ["expected payout", ...outlooks.map((outlook) => dollars(outlook.expectedPayoutCents))],
    ]),
  ];
}

function alignColumns(rows: readonly (readonly string[])[]): string[] {
  const widthOf = (column: number) => Math.max(...rows.map((row) => row[column]?.length ?? 0));
  return rows.map((row) => row.map((text, column) => text.padStart(widthOf(column) + 2)).join(""));
}

/** Always with its cents, so that a column lines up. */
function dollars(cents: number): string {
  const text = formatCents(Math.round(cents));
  return text.includes(".") ? text : `${text}.00`;
}

function percent(chance: number): string {
  return chance > 0 && chance < 0.00005 ? "<0.01%" : `${(100 * chance).toFixed(2)}%`;
}

function sum(chances: readonly number[]): number {
  return chances.reduce((total, chance) => total + chance, 0);
}
