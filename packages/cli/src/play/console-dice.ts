import { type DiceShape, diceCommitment, type GameDice, gameDice } from "@ladders/rules";
import { quoted } from "../board-input/input.js";
import { UsageError } from "../usage-error.js";

/** The server's fair dice. The same text gives the same rolls; without one they are random. */
export function seededDice(text: string | undefined, shape: DiceShape): GameDice {
  // Nothing is at stake here, and loading node:crypto would take a tenth of the game's time.
  const bytes = Buffer.from(text || String(Math.random()));
  return gameDice(diceCommitment(bytes.toString("hex")), shape);
}

/** The dice of `--rolls`, which all the players take from in turn. */
export function givenDice(rolls: string, { diceCount, diceFaces }: DiceShape): GameDice {
  const dice = (rolls.match(/[^\s,;]+/g) ?? []).map((text, index) => {
    if (/^\d+$/.test(text) && Number(text) >= 1 && Number(text) <= diceFaces) return Number(text);
    throw new UsageError(
      `--rolls: number ${index + 1} is ${quoted(text)}, but a die shows 1 to ${diceFaces}; give single dice, or pass --faces`,
    );
  });

  return {
    seed: "",
    roll: () => (dice.length >= diceCount ? dice.splice(0, diceCount) : undefined),
  };
}
