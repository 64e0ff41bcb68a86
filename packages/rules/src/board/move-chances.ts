// Where a piece may be after one more move.
import { THIRD_THROW } from "./move.js";
import type { MoveGraph } from "./move-graph.js";
import { MAX_THROWS } from "./move-rules.js";

/** For each cell, the chance that the piece is on it. */
type Chances = Float64Array;

/**
 * Adds to `after` where a move from `before` ends. A move with no other end than the limit on throws is cut short
 * once the chance of a further throw is at most `negligible()`. That only puts those throws in the next move.
 */
type MoveChances = (before: Chances, after: Chances, negligible: () => number) => void;

export function moveChances(graph: MoveGraph): MoveChances {
  const { rules, startCell, finalCell, nodes } = graph;
  const throwEnding = throwChances(graph, "ending");
  if (!rules.rollAgain) return throwEnding;

  const throwRepeating = throwChances(graph, "repeating");
  const chanceOfRepeating = sum(nodes[0]?.repeating.chances ?? []);
  const cancellable = rules.thirdInARow === "cancelMove" ? chancesOfThirdThrow(graph) : [];

  // Where the next throw is made from, and where all of the move's are. Reused, since moves are many.
  let throwing = new Float64Array(finalCell + 1);
  let spare = new Float64Array(finalCell + 1);
  const thrownFrom = new Float64Array(finalCell + 1);

  function repeat(after: Chances): void {
    throwRepeating(throwing, spare.fill(0));
    [throwing, spare] = [spare, throwing];

    add(after, finalCell, throwing[finalCell] ?? 0);
    throwing[finalCell] = 0;
  }

  function repeatUntilThird(before: Chances, after: Chances): void {
    for (let throwIndex = 0; throwIndex < THIRD_THROW; throwIndex++) {
      repeat(after);
      addAll(thrownFrom, throwing, 1);
    }

    if (rules.thirdInARow === "endMove") addAll(after, throwing, chanceOfRepeating);
    if (rules.thirdInARow === "backToStart") add(after, startCell, sum(throwing) * chanceOfRepeating);
    for (const { cell, chance } of cancellable) {
      add(after, cell, (before[cell] ?? 0) * chance * chanceOfRepeating);
    }
  }

  function repeatUntilLimit(after: Chances, negligible: () => number): void {
    let atMost = sum(throwing);
    for (let throws = 1; ; throws++) {
      repeat(after);
      atMost *= chanceOfRepeating;
      if (throws === MAX_THROWS || atMost <= negligible()) break;

      addAll(thrownFrom, throwing, 1);
    }
    addAll(after, throwing, 1);
  }

  return (before, after, negligible) => {
    throwing.set(before);
    throwing[finalCell] = 0;
    thrownFrom.set(throwing);

    if (rules.thirdInARow) repeatUntilThird(before, after);
    else repeatUntilLimit(after, negligible);

    // An ending throw does the same at any point of a move, so all of them are made at once.
    throwEnding(thrownFrom, after);
  };
}

/** Adds to `to` where the throws of one kind lead. */
type ThrowChances = (from: Chances, to: Chances) => void;

function throwChances({ nodes }: MoveGraph, kind: "ending" | "repeating"): ThrowChances {
  // Every cell has the same rolls.
  const chances = nodes[0]?.[kind].chances ?? [];
  const cells = nodes.map(({ cell }) => cell);
  const toCells = new Int16Array(cells.length * chances.length);
  for (const [index, node] of nodes.entries()) toCells.set(node[kind].toCells, index * chances.length);

  return (from, to) => {
    for (let node = 0; node < cells.length; node++) {
      const chance = from[cells[node] ?? 0] ?? 0;
      if (chance === 0) continue;

      const first = node * chances.length;
      for (let roll = 0; roll < chances.length; roll++)
        add(to, toCells[first + roll] ?? 0, chance * (chances[roll] ?? 0));
    }
  };
}

/** For each cell that a move can begin on, the chance that it comes to a third throw. */
function chancesOfThirdThrow({ finalCell, nodeOf, restingCells }: MoveGraph) {
  function chanceOfRepeats(cell: number, repeats: number): number {
    if (cell === finalCell) return 0;
    if (repeats === 0) return 1;

    const { chances = [], toCells = [] } = nodeOf[cell]?.repeating ?? {};
    return sum(toCells.map((toCell, each) => (chances[each] ?? 0) * chanceOfRepeats(toCell, repeats - 1)));
  }

  return restingCells.map((cell) => ({ cell, chance: chanceOfRepeats(cell, THIRD_THROW) }));
}

function add(to: Chances, cell: number, chance: number): void {
  to[cell] = (to[cell] ?? 0) + chance;
}

function addAll(to: Chances, chances: Chances, share: number): void {
  for (let cell = 0; cell < to.length; cell++) add(to, cell, share * (chances[cell] ?? 0));
}

function sum(chances: ArrayLike<number>): number {
  let total = 0;
  for (let each = 0; each < chances.length; each++) total += chances[each] ?? 0;
  return total;
}
