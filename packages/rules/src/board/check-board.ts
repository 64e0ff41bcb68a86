import { isWithin, listProblems, RuleError } from "../refusal.js";
import { type Board, type Jump, jumpEnds, MAX_SIZE, MIN_SIZE } from "./board.js";
import { checkMoveRules, largestRoll, type MoveRules } from "./move-rules.js";

/** A snake or a ladder, and its place in the board's list of those. */
interface ListedJump extends Jump {
  readonly kind: "snake" | "ladder";
  readonly index: number;
}

export interface BoardProblem {
  readonly kind:
    | "size"
    | "startCell"
    | "bounce"
    | "offBoard"
    | "direction"
    | "finalCell"
    | "sharedStart"
    | "cycle";
  /** The cause, naming its cells. */
  readonly message: string;
  /** The jumps to blame; none for a problem of the whole board. */
  readonly jumps: readonly ListedJump[];
}

const CYCLE_CELLS_NAMED = 12;
// A move is stored and sent with every jump that it took. Unlimited, one game could take over a gigabyte.
const MAX_CHAINED_JUMPS = 100;
// Such a move may have 100 throws, each with a chain.
const MAX_CHAINED_JUMPS_ROLLING_AGAIN = 10;

/** Throws INVALID_REQUEST for bad rules, and INVALID_BOARD with as many of the board's problems as fit. */
export function checkBoard(board: Board, rules: MoveRules): void {
  checkMoveRules(rules);

  const problems = boardProblems(board, rules);
  if (problems.length === 0) return;

  throw new RuleError("INVALID_BOARD", listProblems(problems.map(({ message }) => message)));
}

/** Throws INVALID_BOARD if a move could take more jumps than a stored game allows. */
export function checkChainLengths(board: Board, { singleJump, rollAgain }: MoveRules): void {
  if (singleJump) return;

  const limit = rollAgain ? MAX_CHAINED_JUMPS_ROLLING_AGAIN : MAX_CHAINED_JUMPS;
  const game = rollAgain ? "a game with the roll-again rule" : "a game";
  const ends = jumpEnds(board);
  for (const start of ends.keys()) {
    let jumps = 0;
    for (let end = ends.get(start); end !== undefined; end = ends.get(end)) {
      if (++jumps <= limit) continue;

      throw new RuleError(
        "INVALID_BOARD",
        `over ${limit} jumps follow one another from cell ${start}, too many for ${game}; shorten the chain`,
      );
    }
  }
}

/** Everything that makes a board invalid under these rules. Takes time linear in the number of jumps. */
export function boardProblems(board: Board, rules: MoveRules): BoardProblem[] {
  const jumps = listJumps(board);
  return [
    ...layoutProblems(board, rules),
    ...jumps.flatMap((jump) => jumpProblems(jump, board.size)),
    ...sharedStarts(jumps),
    ...(rules.singleJump ? [] : cycles(jumps)),
  ];
}

function listJumps({ snakes, ladders }: Board): ListedJump[] {
  return [
    ...snakes.map<ListedJump>(({ head, tail }, index) => ({
      kind: "snake",
      index,
      fromCell: head,
      toCell: tail,
    })),
    ...ladders.map<ListedJump>(({ bottom, top }, index) => ({
      kind: "ladder",
      index,
      fromCell: bottom,
      toCell: top,
    })),
  ];
}

function layoutProblems({ size, startCell }: Board, rules: MoveRules): BoardProblem[] {
  if (!isWithin(size, MIN_SIZE, MAX_SIZE)) {
    return [problem("size", `the size must be from ${MIN_SIZE} to ${MAX_SIZE}, not ${size}`)];
  }

  const problems: BoardProblem[] = [];
  if (!isWithin(startCell, 0, size - 1)) {
    problems.push(problem("startCell", `the start cell must be from 0 to ${size - 1}, not ${startCell}`));
  }
  if (rules.overshoot === "bounce" && largestRoll(rules) > size) {
    problems.push(
      problem("bounce", `a roll of ${largestRoll(rules)} could bounce off a board of ${size} cells`),
    );
  }
  return problems;
}

function jumpProblems(jump: ListedJump, size: number): BoardProblem[] {
  const { kind, fromCell, toCell } = jump;
  const problems: BoardProblem[] = [];

  if (!isWithin(fromCell, 1, size) || !isWithin(toCell, 1, size)) {
    problems.push(problem("offBoard", `${describe(jump)} has an end outside cells 1 to ${size}`, [jump]));
  }
  if (kind === "snake" ? toCell >= fromCell : toCell <= fromCell) {
    problems.push(
      problem("direction", `${describe(jump)} must lead ${kind === "snake" ? "down" : "up"}`, [jump]),
    );
  }
  if (fromCell === size) {
    problems.push(problem("finalCell", `${describe(jump)} starts on the final cell`, [jump]));
  }
  return problems;
}

function sharedStarts(jumps: readonly ListedJump[]): BoardProblem[] {
  const firstFrom = new Map<number, ListedJump>();
  const problems: BoardProblem[] = [];

  for (const jump of jumps) {
    const first = firstFrom.get(jump.fromCell);
    if (first) {
      const message = `cell ${jump.fromCell} starts both ${describe(first)} and ${describe(jump)}`;
      problems.push(problem("sharedStart", message, [first, jump]));
    } else {
      firstFrom.set(jump.fromCell, jump);
    }
  }
  return problems;
}

function cycles(jumps: readonly ListedJump[]): BoardProblem[] {
  // A jump to its own cell has its problem already.
  const leading = jumps.filter((jump) => jump.fromCell !== jump.toCell);
  const unvisited = new Map(leading.map((jump) => [jump.fromCell, jump]));
  const problems: BoardProblem[] = [];

  for (const { fromCell } of leading) {
    const chain: ListedJump[] = [];
    for (let jump = unvisited.get(fromCell); jump; jump = unvisited.get(jump.toCell)) {
      unvisited.delete(jump.fromCell);
      chain.push(jump);
    }

    const cycleStart = chain.findIndex((jump) => jump.fromCell === chain.at(-1)?.toCell);
    if (cycleStart >= 0) problems.push(cycleProblem(chain.slice(cycleStart)));
  }
  return problems;
}

function cycleProblem(cycle: readonly ListedJump[]): BoardProblem {
  const cells = cycle.slice(0, CYCLE_CELLS_NAMED).map((jump) => jump.fromCell);
  const gap = cycle.length > CYCLE_CELLS_NAMED ? ["..."] : [];
  return problem("cycle", `the jumps ${[...cells, ...gap, cells[0]].join(" -> ")} form a cycle`, cycle);
}

function describe({ kind, fromCell, toCell }: ListedJump): string {
  return `${kind} ${fromCell} -> ${toCell}`;
}

function problem(
  kind: BoardProblem["kind"],
  message: string,
  jumps: readonly ListedJump[] = [],
): BoardProblem {
  return { kind, message, jumps };
}
