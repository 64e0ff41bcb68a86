import fc from "fast-check";
import { boardProblems } from "../check-board.js";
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
export const anyValidBoard = fc
  .record({ board: anyBoard, rules: anyRules })
  .filter(({ board, rules }) => boardProblems(board, rules).length === 0);

/** Every way that the dice can fall. */
export function everyThrow({ diceCount, diceFaces }) {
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
