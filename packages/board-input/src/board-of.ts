import { type Board, boardProblems, type MoveRules, STANDARD_SIZE } from "@ladders/rules";
import { type Fixes, type Input, throwProblems } from "./input.js";

const MAX_PLACES_NAMED = 4;

/** The board of an input. An invalid one is refused with the place, the cause and the fix for each problem. */
export function boardOf(input: Omit<Input, "notes">, rules: MoveRules, fixes: Fixes): Board {
  const snake = input.jumps.filter(({ kind, from, to }) => (kind ? kind === "snake" : to < from));
  const ladder = input.jumps.filter(({ kind, from, to }) => (kind ? kind === "ladder" : to >= from));

  const board = {
    size: input.size ?? STANDARD_SIZE,
    startCell: input.startCell ?? 0,
    snakes: snake.map(({ from, to }) => ({ head: from, tail: to })),
    ladders: ladder.map(({ from, to }) => ({ bottom: from, top: to })),
  };

  const problems = boardProblems(board, rules).map(({ kind, message, jumps }) => {
    const places = jumps.map((jump) => ({ snake, ladder })[jump.kind][jump.index]?.place);
    return `${places.slice(0, MAX_PLACES_NAMED).join(", ") || "the board"}: ${message}; ${fixes.problems[kind]}`;
  });
  throwProblems(problems);

  return board;
}
