import type { proto } from "@ladders/client";
import { GAME_STATUSES } from "@ladders/contracts";
import { counted, listed } from "../phrases.js";
import { printable } from "../printable.js";
import { describePayout } from "./describe-event.js";
import { awaitsStart, namesOf, seatsIn } from "./game-state.js";
import type { Viewer } from "./view.js";

export function describeGame(game: proto.Game): string {
  const stakes = game.paysPrizes ? "for prizes" : "for practice";
  return `Game ${printable(game.id)}, ${stakes}. The shortest win takes ${counted(game.shortestMoves, "move")}.`;
}

/** Who is being waited for, or how the game ended. `now` is the server's time. */
export function describeStatus(game: proto.Game, viewer: Viewer, now: number): string[] {
  switch (game.status) {
    case GAME_STATUSES.lobby:
      return [
        describeLobby(game, viewer, now),
        ...(viewer.invitation && !game.quick ? ["Friends join with:", `  ${viewer.invitation}`] : []),
      ];
    case GAME_STATUSES.running:
      return [describeRound(game, viewer, now)];
    case GAME_STATUSES.finished:
      return [describeWin(game), ...describePayment(game)];
    default:
      return [`The game was abandoned: ${printable(game.abandonReason)}`];
  }
}

export function secondsUntil(time: Date | undefined, now: number): string {
  return `${Math.max(0, Math.ceil((Number(time ?? now) - now) / 1000))} s`;
}

function describeLobby(game: proto.Game, { isManual }: Viewer, now: number): string {
  if (game.autoStartTime) return `Starting in ${secondsUntil(game.autoStartTime, now)}.`;
  if (awaitsStart(game))
    return isManual ? "Press Enter to start, or wait for more." : "Waiting for a player to start.";

  const missing = game.quick ? 0 : game.autoStartPlayers - game.seats.length;
  return missing > 0 ? `Waiting for ${counted(missing, "more player")}.` : "Waiting for players.";
}

function describeRound(game: proto.Game, { playerId, isManual }: Viewer, now: number): string {
  const awaited = seatsIn(game, "toRoll");
  const own = isManual ? awaited.find((seat) => seat.playerId === playerId) : undefined;
  if (own) return `Move ${game.round}: press Enter to roll, within ${secondsUntil(own.deadline, now)}.`;

  return awaited.length > 0
    ? `Move ${game.round}: waiting for ${listed(namesOf(awaited))}.`
    : `Move ${game.round} is over.`;
}

export function describeWin(game: proto.Game): string {
  const winners = seatsIn(game, "won");
  return `${listed(namesOf(winners))} won in ${counted(winners[0]?.moves ?? 0, "move")}.`;
}

function describePayment({ paysPrizes, practiceReason, payouts, settlementFailure }: proto.Game): string[] {
  if (!paysPrizes) return [`${printable(practiceReason)}.`];
  if (settlementFailure) return [`The prize wasn't paid; tell the operator: ${printable(settlementFailure)}`];
  return payouts.length > 0 ? payouts.map(describePayout) : ["The prize is on its way."];
}
