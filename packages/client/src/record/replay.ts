import type { proto } from "@ladders/contracts";
import {
  type Command,
  type Decision,
  decide,
  type Game,
  type GameDice,
  type Payout,
  prizeFor,
  seatOf,
} from "@ladders/rules";
import { VerificationError } from "./verdict.js";

/** Asks the rules what happens when the game is given the command that would have caused this event. */
export function replay(game: Game, { event, time }: proto.GameEvent, fairDice: GameDice): Decision {
  const dice: GameDice = {
    seed: fairDice.seed,
    roll: (draw, seatIndex) =>
      game.setup.scriptedSeats.includes(seatIndex) && event?.$case === "moved"
        ? possibleDice(game, event.value.dice)
        : fairDice.roll(draw, seatIndex),
  };
  const outageEndedAt =
    event?.$case === "deadlinesExtended" ? event.value.outageEndTime?.getTime() : undefined;

  return decide(game, commandBehind(game, event), { now: Number(time), dice, outageEndedAt });
}

function commandBehind(game: Game, event: proto.GameEvent["event"]): Command {
  switch (event?.$case) {
    case "playerJoined":
      return { type: "join", player: event.value };
    case "gameStarted":
      return { type: "start" };
    case "moved":
      return { type: "roll", playerId: event.value.playerId, moveNumber: event.value.moveNumber };
    case "playerLeft":
      return { type: "leave", playerId: event.value.playerId };
    case "gameAbandoned": {
      const { cancelledBy: operatorId, reason } = event.value;
      return operatorId ? { type: "cancel", operatorId, reason } : { type: "tick" };
    }
    case "prizesPaid":
      return { type: "recordPayouts", payouts: payoutsDue(game, event.value.payouts) };
    case "settlementFailed":
      return { type: "recordSettlementFailure", reason: event.value.reason };
    case "settlementResolved":
      return { type: "resolveSettlement", ...event.value };
    default:
      return { type: "tick" };
  }
}

/** A script isn't in the record, so all that can be checked is that the dice exist. */
function possibleDice({ setup }: Game, dice: readonly number[]): readonly number[] {
  const { diceCount, diceFaces } = setup.rules;
  const isFace = (die: number) => Number.isInteger(die) && die >= 1 && die <= diceFaces;
  if (dice.length === diceCount && dice.every(isFace)) return dice;

  throw new VerificationError("dice", `This game's dice can't show ${JSON.stringify(dice)}.`);
}

/** The rules fix who gets how much. Only the order and the time are taken from what was paid. */
function payoutsDue(game: Game, paid: readonly proto.Payout[]): Payout[] {
  const { id: gameId, prizeTable, shortestMoves, campaignId } = game.setup;
  if (!prizeTable) return [];

  const placeOf = (id: string) => paid.findIndex(({ playerId }) => playerId === id);
  return game.winnerIds
    .toSorted((a, b) => placeOf(a) - placeOf(b))
    .flatMap((playerId) => seatOf(game, playerId) ?? [])
    .map(({ playerId, name, moves }) => ({
      gameId,
      campaignId,
      playerId,
      name,
      moves,
      shortestMoves,
      ...prizeFor(prizeTable, moves, shortestMoves),
      time: Number(paid[placeOf(playerId)]?.time),
    }));
}
