import { type Board, MAX_SIZE, MIN_SIZE } from "./board.js";
import type { Jump } from "./move-piece.js";
import { largestRoll, type MoveRules } from "./move-rules.js";
import { isWithin } from "./range.js";

/** A snake or a ladder, and its place in the board's list of those. */
export interface ListedJump extends Jump {
  readonly kind: "snake" | "ladder";
  readonly index: number;
}

export interface BoardFault {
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
  /** The jumps to blame; none for a fault of the whole board. */
  readonly jumps: readonly ListedJump[];
}

const CYCLE_CELLS_NAMED = 12;

/** Everything that makes a board invalid under these rules. Takes time linear in the number of jumps. */
export function boardFaults(board: Board, rules: MoveRules): BoardFault[] {
  const jumps = listJumps(board);
  return [
    ...layoutFaults(board, rules),
    ...jumps.flatMap((jump) => jumpFaults(jump, board.size)),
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

function layoutFaults({ size, startCell }: Board, rules: MoveRules): BoardFault[] {
  if (!isWithin(size, MIN_SIZE, MAX_SIZE)) {
    return [fault("size", `the size must be from ${MIN_SIZE} to ${MAX_SIZE}, not ${size}`)];
  }

  const faults: BoardFault[] = [];
  if (!isWithin(startCell, 0, size - 1)) {
    faults.push(fault("startCell", `the start cell must be from 0 to ${size - 1}, not ${startCell}`));
  }
  if (rules.overshoot === "bounce" && largestRoll(rules) > size) {
    faults.push(fault("bounce", `a roll of ${largestRoll(rules)} could bounce off a board of ${size} cells`));
  }
  return faults;
}

function jumpFaults(jump: ListedJump, size: number): BoardFault[] {
  const { kind, fromCell, toCell } = jump;
  const faults: BoardFault[] = [];

  if (!isWithin(fromCell, 1, size) || !isWithin(toCell, 1, size)) {
    faults.push(fault("offBoard", `${describe(jump)} has an end outside cells 1 to ${size}`, [jump]));
  }
  if (kind === "snake" ? toCell >= fromCell : toCell <= fromCell) {
    faults.push(
      fault("direction", `${describe(jump)} must lead ${kind === "snake" ? "down" : "up"}`, [jump]),
    );
  }
  if (fromCell === size) {
    faults.push(fault("finalCell", `${describe(jump)} starts on the final cell`, [jump]));
  }
  return faults;
}

function sharedStarts(jumps: readonly ListedJump[]): BoardFault[] {
  const firstFrom = new Map<number, ListedJump>();
  const faults: BoardFault[] = [];

  for (const jump of jumps) {
    const first = firstFrom.get(jump.fromCell);
    if (first) {
      const message = `cell ${jump.fromCell} starts both ${describe(first)} and ${describe(jump)}`;
      faults.push(fault("sharedStart", message, [first, jump]));
    } else {
      firstFrom.set(jump.fromCell, jump);
    }
  }
  return faults;
}

function cycles(jumps: readonly ListedJump[]): BoardFault[] {
  // A jump to its own cell has its fault already.
  const leading = jumps.filter((jump) => jump.fromCell !== jump.toCell);
  const unvisited = new Map(leading.map((jump) => [jump.fromCell, jump]));
  const faults: BoardFault[] = [];

  for (const { fromCell } of leading) {
    const chain: ListedJump[] = [];
    for (let jump = unvisited.get(fromCell); jump; jump = unvisited.get(jump.toCell)) {
      unvisited.delete(jump.fromCell);
      chain.push(jump);
    }

    const cycleStart = chain.findIndex((jump) => jump.fromCell === chain.at(-1)?.toCell);
    if (cycleStart >= 0) faults.push(cycleFault(chain.slice(cycleStart)));
  }
  return faults;
}

function cycleFault(cycle: readonly ListedJump[]): BoardFault {
  const cells = cycle.slice(0, CYCLE_CELLS_NAMED).map((jump) => jump.fromCell);
  const gap = cycle.length > CYCLE_CELLS_NAMED ? ["..."] : [];
  return fault("cycle", `the jumps ${[...cells, ...gap, cells[0]].join(" -> ")} form a cycle`, cycle);
}

function describe({ kind, fromCell, toCell }: ListedJump): string {
  return `${kind} ${fromCell} -> ${toCell}`;
}

function fault(kind: BoardFault["kind"], message: string, jumps: readonly ListedJump[] = []): BoardFault {
  return { kind, message, jumps };
}
