import { type DiceDraw, type DiceShape, fairDice } from "./fair-dice.js";

/** Which throw a game needs dice for. */
interface GameDraw extends DiceDraw {
  /** How many throws the player made in earlier moves. Default: one a move. */
  readonly earlierThrows?: number;
}

/** A game's secrets. They stay outside its state, so no view of the state can leak them. */
export interface GameDice {
  /** Hex. Published by the event that ends the game. */
  readonly seed: string;
  /** The dice of a throw, or undefined if the seat's script has run out. */
  roll(draw: GameDraw, seatIndex: number): readonly number[] | undefined;
}

export type DiceScripts = readonly (readonly number[])[];

/** Each seat rolls its script if it has one, and otherwise fair dice from the seed. */
export function gameDice(seed: string, shape: DiceShape, scripts: DiceScripts = []): GameDice {
  const rollFairly = fairDice(seed, shape);

  return {
    seed,
    roll(draw, seatIndex) {
      const script = scripts[seatIndex];
      if (!script?.length) return rollFairly(draw);

      const { moveNumber, earlierThrows = moveNumber - 1, throwIndex = 0 } = draw;
      const end = (earlierThrows + throwIndex + 1) * shape.diceCount;
      return end <= script.length ? script.slice(end - shape.diceCount, end) : undefined;
    },
  };
}

export function scriptedSeats(scripts: DiceScripts): number[] {
  return scripts.flatMap((script, seatIndex) => (script.length > 0 ? [seatIndex] : []));
}
