import type { proto } from "@ladders/contracts";
import { type DiceShape, type GameDice, type GameSetup, gameDice, throwsOf } from "@ladders/rules";
import { VerificationError } from "./verdict.js";

/** The dice to replay a record with: the seed's, and for a scripted seat those that the record shows. */
export function recordedDice(
  seed: string,
  { rules, scriptedSeats }: GameSetup,
  events: readonly proto.GameEvent[],
): GameDice {
  const fairDice = gameDice(seed, rules);
  if (scriptedSeats.length === 0) return fairDice;

  const moves = new Map<string, proto.Move>();
  for (const { event } of events.toReversed()) {
    if (event?.$case === "moved") moves.set(keyOf(event.value), event.value);
  }

  return {
    seed,
    roll(draw, seatIndex) {
      if (!scriptedSeats.includes(seatIndex)) return fairDice.roll(draw, seatIndex);

      // A move that was never made is one for which the script had run out.
      const move = moves.get(keyOf(draw));
      return move && possibleDice(rules, move, draw.throwIndex ?? 0);
    },
  };
}

function keyOf({ playerId, moveNumber }: Pick<proto.Move, "playerId" | "moveNumber">): string {
  return `${moveNumber}:${playerId}`;
}

/** A script isn't in the record, so all that can be checked is that the dice exist. */
function possibleDice(
  { diceCount, diceFaces }: DiceShape,
  move: proto.Move,
  throwIndex: number,
): readonly number[] {
  const { dice } = throwsOf(move)[throwIndex] ?? {};
  if (!dice)
    throw new VerificationError("move", `The move ends with throw ${throwIndex}, which earns another.`);

  const isFace = (die: number) => Number.isInteger(die) && die >= 1 && die <= diceFaces;
  if (dice.length === diceCount && dice.every(isFace)) return dice;

  throw new VerificationError("dice", `This game's dice can't show ${JSON.stringify(dice)}.`);
}
