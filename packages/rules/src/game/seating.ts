import type { CommandOf } from "./command.js";
import { addEvent, type Decision, type DecisionContext, refuse } from "./decision.js";
import { endIfOver } from "./ending.js";
import { hasEnded, MIN_PLAYERS, nextMoveNumber, type Seat, seatOf } from "./game.js";
import { joinRefusal } from "./joining.js";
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

  const { invitedPlayerIds = [] } = game.setup;
  if (invitedPlayerIds.length > 0 && !invitedPlayerIds.includes(player.playerId)) {
    return refuse(
      decision,
      "NOT_INVITED",
      "this game is only for the players who were invited; join another",
    );
  }

  const refusal = joinRefusal(game);
  if (refusal) return { ...decision, refusal };
  if (lobbyOnly && game.status !== "lobby")
    return refuse(decision, "JOIN_CLOSED", "this game has started; join another");

  const joined = addEvent(decision, { type: "playerJoined", player }, now);
  return hasAllItsPlayers(joined.game) ? addEvent(joined, { type: "gameStarted" }, now) : joined;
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
      { min_players: `${MIN_PLAYERS}` },
    );
  }

  const absentIds = game.setup.invitedPlayerIds?.filter((id) => !seatOf(game, id)) ?? [];
  if (seat && absentIds.length > 0) {
    return refuse(decision, "NOT_ENOUGH_PLAYERS", "some who are invited have yet to join; wait for them", {
      awaited_player_ids: JSON.stringify(absentIds),
    });
  }

  return addEvent(decision, { type: "gameStarted" }, now);
}

export function leave(
  decision: Decision,
  { playerId }: CommandOf<"leave">,
  context: DecisionContext,
): Decision {
  const { game } = decision;
  if (!game.joinedIds.includes(playerId)) return refuseOutsider(decision, undefined);
  if (hasEnded(game) || seatOf(game, playerId)?.presence !== "active") return decision;

  return endIfOver(addEvent(decision, { type: "playerLeft", playerId }, context.now), context);
}

/** Refuses somebody who has no seat, or is no longer active in it. */
export function refuseOutsider(decision: Decision, seat: Seat | undefined): Decision {
  if (seat?.presence === "evicted") {
    return refuse(
      decision,
      "PLAYER_EVICTED",
      `you missed the deadline for move ${nextMoveNumber(seat)}; join another game`,
      { move_number: `${nextMoveNumber(seat)}` },
    );
  }
  return refuse(
    decision,
    "NOT_IN_GAME",
    seat ? "you have left this game; join another" : "you have no seat in this game; join it first",
  );
}
