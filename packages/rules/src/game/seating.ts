import type { CommandOf } from "./command.js";
import { type Decision, type DecisionContext, record, refuse } from "./decision.js";
import { doorRefusal } from "./door.js";
import { endIfOver } from "./ending.js";
import { hasEnded, MIN_PLAYERS, type Seat, seatOf } from "./game.js";
import { hasAllItsPlayers } from "./lobby.js";

export function join(
  decision: Decision,
  { player, lobbyOnly }: CommandOf<"join">,
  { now }: DecisionContext,
): Decision {
  const { game } = decision;
  const seat = seatOf(game, player.playerId);
  if (seat?.presence === "active") return decision;

  // Swapping unlucky players for fresh ones would raise the payout by 70%.
  if (seat)
    return refuse(
      decision,
      "JOIN_CLOSED",
      "there is no way back after leaving or eviction; join another game",
    );

  const refusal = doorRefusal(game);
  if (refusal) return refuse(decision, refusal.reason, refusal.message);
  if (lobbyOnly && game.status !== "lobby")
    return refuse(decision, "JOIN_CLOSED", "this game has started; join another");

  const joined = record(decision, { type: "playerJoined", player }, now);
  return hasAllItsPlayers(joined.game) ? record(joined, { type: "gameStarted" }, now) : joined;
}

export function start(
  decision: Decision,
  { playerId }: CommandOf<"start">,
  { now }: DecisionContext,
): Decision {
  const { game } = decision;
  const seat = playerId === undefined ? undefined : seatOf(game, playerId);
  if (playerId !== undefined && seat?.presence !== "active") return refuseOutsider(decision, seat);

  if (hasEnded(game)) return refuse(decision, "GAME_OVER", "this game has ended; create another");
  if (game.status === "running") return decision;
  if (game.seats.length < MIN_PLAYERS) {
    return refuse(
      decision,
      "NOT_ENOUGH_PLAYERS",
      `a game needs ${MIN_PLAYERS} players; wait for more to join`,
    );
  }

  return record(decision, { type: "gameStarted" }, now);
}

export function leave(
  decision: Decision,
  { playerId }: CommandOf<"leave">,
  context: DecisionContext,
): Decision {
  const { game } = decision;
  if (!game.joinedIds.includes(playerId)) return refuseOutsider(decision, undefined);
  if (hasEnded(game) || seatOf(game, playerId)?.presence !== "active") return decision;

  return endIfOver(record(decision, { type: "playerLeft", playerId }, context.now), context);
}

/** Refuses somebody who has no seat, or is no longer active in it. */
export function refuseOutsider(decision: Decision, seat: Seat | undefined): Decision {
  if (seat?.presence === "evicted") {
    return refuse(
      decision,
      "PLAYER_EVICTED",
      `you missed the deadline for move ${seat.moves + 1}; join another game`,
    );
  }
  return refuse(
    decision,
    "NOT_IN_GAME",
    seat ? "you have left this game; join another" : "you have no seat in this game; join it first",
  );
}
