import {
  type Board,
  type BoardFault,
  boardFaults,
  MAX_SIZE,
  type MoveRules,
  moveRules,
  STANDARD_SIZE,
} from "@ladders/rules";
import type { BoardOptions } from "../commands/board-options.js";
import { type Input, refuseFaults } from "./input.js";

export interface RuledBoard {
  readonly board: Board;
  readonly rules: MoveRules;
}

/** The move rules of the options, over those of the input. */
export function rulesOf(options: BoardOptions, given: Partial<MoveRules> = {}): MoveRules {
  return moveRules({
    overshoot: options.overshoot ?? given.overshoot,
    singleJump: options.singleJump ?? given.singleJump,
    diceCount: options.dice ?? given.diceCount,
    diceFaces: options.faces ?? given.diceFaces,
  });
}

/** The input's board. An invalid one is refused with the place, the cause and the remedy of each fault. */
export function checkedBoard(input: Omit<Input, "notes">, options: BoardOptions): RuledBoard {
  const rules = rulesOf(options, input.rules);
  const board = {
    size: options.size ?? input.size ?? STANDARD_SIZE,
    startCell: input.startCell ?? 0,
    snakes: input.snakes.map(({ value: [head, tail] }) => ({ head, tail })),
    ladders: input.ladders.map(({ value: [bottom, top] }) => ({ bottom, top })),
  };

  const faults = boardFaults(board, rules).map((fault) => {
    const places = fault.jumps.map(({ kind, index }) => input[`${kind}s`][index]?.place ?? "");
    return `${placePrefix(places)}${fault.message}; ${remedy(fault)}`;
  });
  refuseFaults(faults);

  return { board, rules };
}

const MAX_PLACES_NAMED = 4;

function placePrefix(places: readonly string[]): string {
  return places.length === 0 ? "" : `${places.slice(0, MAX_PLACES_NAMED).join(", ")}: `;
}

function remedy({ kind, jumps: [jump] }: BoardFault): string {
  switch (kind) {
    case "size":
      return "correct it, or pass --size";
    case "startCell":
      return "correct it, or pass a larger --size";
    case "bounce":
      return "use a larger --size, smaller dice or another --overshoot";
    case "offBoard": {
      const ends = jump ? [jump.fromCell, jump.toCell] : [];
      const couldFit = ends.every((cell) => cell >= 1 && cell <= MAX_SIZE);
      return couldFit ? "correct the cell, or pass a larger --size" : "correct the cell";
    }
    case "direction":
      return jump?.kind === "snake"
        ? "give its head, then its lower tail"
        : "give its start, then its higher end";
    case "finalCell":
      return "move it, or pass a larger --size";
    case "sharedStart":
      return "move or remove one of them";
    case "cycle":
      return "change one of them, or pass --single-jump";
  }
}
