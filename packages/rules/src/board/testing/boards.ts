import fc from "fast-check";
import { boardProblems } from "../check-board.js";
import { playMove } from "../move.js";
import { moveRules } from "../move-rules.js";

/** A board from jumps such as "88>16 3>95": those that fall are snakes, the others ladders. */
export function boardOf(jumps = "", { size = 100, startCell = 0 } = {}) {
  const pairs = (jumps.match(/\S+/g) ?? []).map((jump) => jump.split(">").map(Number));
  return {
    size,
    startCell,
    snakes: pairs.filter(([from, to]) => to < from).map(([head, tail]) => ({ head, tail })),
    ladders: pairs.filter(([from, to]) => to > from).map(([bottom, top]) => ({ bottom, top })),
  };
}

export const anyRules = fc
  .record({
    overshoot: fc.constantFrom("stay", "bounce", "win"),
    singleJump: fc.boolean(),
    diceCount: fc.constantFrom(1, 1, 2, 3, 4),
    diceFaces: fc.integer({ min: 1, max: 6 }),
  })
  .map(moveRules);

/** Mostly with house rules, and with small dice so that those often apply. */
export const anyHouseRules = fc
  .record({
    overshoot: fc.constantFrom("stay", "bounce", "win"),
    singleJump: fc.boolean(),
    diceCount: fc.constantFrom(1, 1, 2, 3),
    diceFaces: fc.integer({ min: 2, max: 4 }),
    repeats: fc.constantFrom("never", "freely", "backToStart", "cancelMove", "endMove"),
    entries: fc.oneof(fc.constant([]), fc.array(fc.nat(), { maxLength: 2 })),
  })
  .map(({ repeats, entries, ...rules }) =>
    moveRules({
      ...rules,
      rollAgain: repeats !== "never",
      thirdInARow: ["never", "freely"].includes(repeats) ? undefined : repeats,
      entryRolls: entries.map(
        (pick) => rules.diceCount + (pick % (rules.diceCount * (rules.diceFaces - 1) + 1)),
      ),
    }),
  );

const anyBoard = fc.integer({ min: 2, max: 30 }).chain((size) => {
  const jump = fc.tuple(fc.integer({ min: 1, max: size - 1 }), fc.integer({ min: 1, max: size }));
  return fc
    .tuple(
      fc.uniqueArray(jump, { selector: ([from]) => from, maxLength: size - 1 }),
      fc.nat(Math.min(size - 1, 3)),
    )
    .map(([jumps, startCell]) => boardOf(jumps.map((pair) => pair.join(">")).join(" "), { size, startCell }));
});

/** Small, crowded and valid, with chains, traps and dead ends among them. */
export const anyValidBoard = validBoardWith(anyRules);
export const anyHouseBoard = validBoardWith(anyHouseRules);

/** Those on which `playEveryWay` is quick: with more dice, moves of up to 100 throws have too many ways to go. */
export const anyPlayableHouseBoard = validBoardWith(
  anyHouseRules.filter(
    (rules) => !rules.rollAgain || rules.thirdInARow !== undefined || everyThrow(rules).length <= 4,
  ),
);

function validBoardWith(someRules) {
  return fc
    .record({ board: anyBoard, rules: someRules })
    .filter(({ board, rules }) => boardProblems(board, rules).length === 0);
}

/**
 * The chance of each cell that a move may end on, from `playMove` alone. Series of dice that have led to the same
 * cell in as many throws go on alike, so one of them stands for all.
 */
export function playEveryWay(board, rules, fromCell) {
  const ways = everyThrow(rules);
  const ends = new Map();
  // One die that shows 0 earns no other throw, so it ends a move that would go on.
  const probe = [0];

  for (let open = [{ thrown: [], chance: 1 }]; open.length > 0; ) {
    const next = new Map();
    for (const series of open) {
      for (const dice of ways) {
        const thrown = [...series.thrown, dice];
        const chance = series.chance / ways.length;
        const throws = playMove(board, rules, fromCell, (index) => thrown[index] ?? probe);
        const { toCell } = throws[thrown.length - 1];

        if (throws.length === thrown.length) ends.set(toCell, (ends.get(toCell) ?? 0) + chance);
        else next.set(toCell, { thrown, chance: (next.get(toCell)?.chance ?? 0) + chance });
      }
    }
    open = [...next.values()];
  }
  return ends;
}

/** Every way that the dice can fall. */
function everyThrow({ diceCount, diceFaces }) {
  const faces = Array.from({ length: diceFaces }, (_, index) => index + 1);
  let throws = [[]];
  for (let die = 0; die < diceCount; die++)
    throws = throws.flatMap((dice) => faces.map((face) => [...dice, face]));
  return throws;
}

/** The sum of each of those. */
export function everyRoll(rules) {
  return everyThrow(rules).map((dice) => dice.reduce((sum, die) => sum + die));
}
