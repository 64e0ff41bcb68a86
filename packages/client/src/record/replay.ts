import type { proto } from "@ladders/contracts";
import {
  botsDueAt,
  type Command,
  type Decision,
  decide,
  type Game,
  type GameDice,
  type Payout,
  prizeFor,
  prizeWinners,
  seatOf,
} from "@ladders/rules";

/** Asks the rules what happens when the game is given the command that would have caused this event. */
export function replay(game: Game, { event, time }: proto.GameEvent, dice: GameDice): Decision {
  const now = Number(time);
  const outageEndedAt =
    event?.$case === "deadlinesExtended" ? event.value.outageEndTime?.getTime() : undefined;

  const command: Command = isBotsDoing(game, event, now) ? { type: "tick" } : commandBehind(game, event);
  return decide(game, command, { now, dice, outageEndedAt });
}

/** Nobody asks for a bot's move, nor for the bot that a lone player gets. The passing of time brings both. */
function isBotsDoing(game: Game, event: proto.GameEvent["event"], now: number): boolean {
  if (event?.$case === "moved") return Boolean(seatOf(game, event.value.playerId)?.bot);
  return now >= (botsDueAt(game) ?? Number.POSITIVE_INFINITY);
}

function commandBehind(game: Game, event: proto.GameEvent["event"]): Command {
  switch (event?.$case) {
    case "playerJoined":
      return event.value.bot ? { type: "addBot" } : { type: "join", player: event.value };
    case "gameStarted":
      return { type: "start" };
    case "moved":
      return { type: "roll", playerId: event.value.playerId, moveNumber: event.value.moveNumber };
    case "playerLeft":
      return { type: "leave", playerId: event.value.playerId };
    // Any other finish follows from a move or a departure.
    case "gameFinished":
      return { type: "cancel", operatorId: "operator", reason: "" };
    case "gameAbandoned": {
      const { cancelledBy: operatorId, reason } = event.value;
      return operatorId ? { type: "cancel", operatorId, reason, voidPrizes: true } : { type: "tick" };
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

/** The rules fix who gets how much. Only the order and the time are taken from what was paid. */
function payoutsDue(game: Game, paid: readonly proto.Payout[]): Payout[] {
  const { id: gameId, prizeTable, shortestMoves, campaignId, currency } = game.setup;
  if (!prizeTable) return [];

  const placeOf = (id: string) => paid.findIndex(({ playerId }) => playerId === id);
  return prizeWinners(game)
    .toSorted((a, b) => placeOf(a.playerId) - placeOf(b.playerId))
    .map(({ playerId, name, moves }) => ({
      gameId,
      campaignId,
      currency,
      playerId,
      name,
      moves,
      shortestMoves,
      ...prizeFor(prizeTable, moves, shortestMoves),
      time: Number(paid[placeOf(playerId)]?.time),
    }));
}
