// The speed of the console game and the board tools. Run `npm run build && npx tsx bench/boards.ts`.
import { execFileSync } from "node:child_process";
import { cpus } from "node:os";
import { fileURLToPath } from "node:url";
import {
  analyzeBoard,
  type Board,
  generateBoard,
  moveRules,
  namedBoard,
  STANDARD_RULES,
  solveBoard,
} from "../packages/rules/src/index.js";

const PROGRAM = fileURLToPath(new URL("../dist/ladders.js", import.meta.url));
const SAMPLE = fileURLToPath(new URL("../tests/system/fixtures/console/sample.in.txt", import.meta.url));

const ROUNDS = 21;
const BOARDS_PER_ROUND = 200;
const SOLVES_PER_ROUND = 10;
const ANALYSES_PER_ROUND = 20;

/** The median time of each task. They take turns, so that a busy moment slows them all alike. */
function medianTimesMs(tasks: readonly ((round: number) => unknown)[]): number[] {
  const runs = tasks.map((task) => ({ task, timesMs: [] as number[] }));

  for (let round = 0; round < ROUNDS; round++) {
    for (const { task, timesMs } of runs) {
      const start = performance.now();
      task(round);
      timesMs.push(performance.now() - start);
    }
  }
  return runs.map(({ timesMs }) => timesMs.sort((a, b) => a - b)[Math.floor(ROUNDS / 2)] ?? Number.NaN);
}

function measureStartUp(): void {
  // No environment: a setting such as NODE_EXTRA_CA_CERTS slows every start, which flatters the ratios.
  const node = (...args: string[]) => execFileSync(process.execPath, args, { env: {} });

  const [bareMs = 0, playMs = 0, solveMs = 0] = medianTimesMs([
    () => node("-e", "0"),
    (round) => node(PROGRAM, "play", SAMPLE, "--seed", String(round)),
    () => node(PROGRAM, "board", "solve", SAMPLE),
  ]);

  const compared = (timeMs: number) =>
    `${timeMs.toFixed(0)} ms, ${(timeMs / bareMs).toFixed(2)} times node -e 0`;
  report("node -e 0", `${bareMs.toFixed(0)} ms`);
  report("ladders play FILE", compared(playMs));
  report("ladders board solve FILE", compared(solveMs));
}

function measureSolving(name: string, boardOfSize: (size: number) => Board): void {
  const solveMany = (board: Board) => () => {
    // A copy, since the rules remember the jumps of a board that they have seen.
    for (let solve = 0; solve < SOLVES_PER_ROUND; solve++) solveBoard({ ...board }, STANDARD_RULES);
  };

  const timesMs = medianTimesMs([1000, 10_000].map(boardOfSize).map(solveMany));
  const [smallMs = 0, largeMs = 0] = timesMs.map((timeMs) => timeMs / SOLVES_PER_ROUND);
  report(
    `solving ${name}`,
    `1,000 cells ${smallMs.toFixed(2)} ms, 10,000 cells ${largeMs.toFixed(2)} ms: ${(largeMs / smallMs).toFixed(1)} times (linear: 10)`,
  );
}

/** Half of it is one chain, which a piece can enter at any link: quadratic for a solver that follows each move. */
function chainedBoard(size: number): Board {
  const snakes = Array.from({ length: size / 2 - 2 }, (_, index) => ({
    head: 2 * index + 4,
    tail: 2 * index + 2,
  }));
  return { size, startCell: 0, snakes, ladders: [] };
}

function measureGenerating(): void {
  const generateMany = (tidy: boolean) => (round: number) => {
    for (let board = 0; board < BOARDS_PER_ROUND; board++)
      generateBoard(`${round}:${board}`, { tidy }, STANDARD_RULES);
  };

  const [tidyMs = 0, untidyMs = 0] = medianTimesMs([true, false].map(generateMany));
  const rate = (timeMs: number) => `${Math.round((1000 * BOARDS_PER_ROUND) / timeMs)} a second on one core`;
  report("generating balanced boards", `${rate(tidyMs)}, tidy as in standard games`);
  report("the same, not tidy", rate(untidyMs));
}

function measureHouseRules(): void {
  const analyzeMany = (given: Parameters<typeof moveRules>[0]) => () => {
    for (let analysis = 0; analysis < ANALYSES_PER_ROUND; analysis++)
      analyzeBoard(namedBoard("classic"), moveRules(given));
  };

  const timesMs = medianTimesMs([
    analyzeMany({}),
    analyzeMany({ rollAgain: true, thirdInARow: "backToStart", entryRolls: [6] }),
    analyzeMany({ rollAgain: true }),
  ]);
  const [plainMs = 0, everyRuleMs = 0, rollAgainMs = 0] = timesMs.map(
    (timeMs) => timeMs / ANALYSES_PER_ROUND,
  );

  const compared = (timeMs: number) => `${timeMs.toFixed(2)} ms, ${(timeMs / plainMs).toFixed(1)} times`;
  report("analysing the classic board", `${plainMs.toFixed(2)} ms`);
  report("with every house rule", compared(everyRuleMs));
  report("with roll again alone", compared(rollAgainMs));
}

/** The most that one request can ask of the solver. */
function measureLargestSolve(): void {
  const board = { size: 10_000, startCell: 0, snakes: [], ladders: [] };
  const solve = (rollAgain: boolean) => () =>
    solveBoard(board, moveRules({ diceCount: 4, diceFaces: 20, rollAgain }));

  const [plainMs = 0, rollAgainMs = 0] = medianTimesMs([false, true].map(solve));
  report(
    "solving 10,000 cells, 4d20",
    `${plainMs.toFixed(0)} ms, and ${rollAgainMs.toFixed(0)} ms with roll again`,
  );
}

function report(name: string, figures: string): void {
  console.log(`${name.padEnd(28)}${figures}`);
}

console.log(`Node ${process.version}, ${cpus().length} x ${cpus()[0]?.model}; medians of ${ROUNDS} rounds`);
measureStartUp();
measureGenerating();
measureHouseRules();
measureSolving("a generated board", (size) => generateBoard("a", { size }, STANDARD_RULES).board);
measureSolving("one long chain", chainedBoard);
measureLargestSolve();
