import type { CommandOf } from "./command.js";
import { addEvent, type Decision, type DecisionContext, refuse } from "./decision.js";
import { endIfOnlyBotsWait, endIfOver } from "./ending.js";
import { type Game, hasEnded, MIN_PLAYERS, nextMoveNumber, type Player, type Seat, seatOf } from "./game.js";
import { joinRefusal } from "./joining.js";
import { hasAllItsPlayers, hasEnoughPlayers } from "./lobby.js";

export function join(
  decision: Decision,
  { player, lobbyOnly }: CommandOf<"join">,
  { now }: DecisionContext,
): Decision {
  const { game } = decision;
  const seat = seatOf(game, player.playerId);
  if (seat?.bot) return refuse(decision, "JOIN_CLOSED", "a bot in this game has your id; join another game");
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

  return takeSeat(decision, player, now);
}

export function takeSeat(decision: Decision, player: Player, now: number): Decision {
  const joined = addEvent(decision, { type: "playerJoined", player }, now);
  return hasAllItsPlayers(joined.game) ? addEvent(joined, { type: "gameStarted" }, now) : joined;
}

export function start(
  decision: Decision,
  { playerId }: CommandOf<"start">,
  { now }: DecisionContext,
): Decision {
  const { game } = decision;
  const seat = playerId === undefined ? undefined : personsSeat(game, playerId);
  if (playerId !== undefined && seat?.presence !== "active") return refuseOutsider(decision, seat);

  if (hasEnded(game)) return refuse(decision, "GAME_OVER", "this game has ended; create another");
  if (game.status === "running") return decision;
  if (!hasEnoughPlayers(game)) {
    return refuse(
      decision,
      "NOT_ENOUGH_PLAYERS",
      `a game needs ${MIN_PLAYERS} players, not all of them bots; wait for more to join`,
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
  const seat = seatOf(game, playerId);
  if (seat?.bot || !game.joinedIds.includes(playerId)) return refuseOutsider(decision, undefined);
  if (hasEnded(game) || seat?.presence !== "active") return decision;

  const left = addEvent(decision, { type: "playerLeft", playerId }, context.now);
  return game.status === "lobby" ? endIfOnlyBotsWait(left, context) : endIfOver(left, context);
}

/** The seat of somebody who sends a command. Nobody acts for a bot, even with a token that bears its id. */
export function personsSeat(game: Game, playerId: string): Seat | undefined {
  const seat = seatOf(game, playerId);
  return seat?.bot ? undefined : seat;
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
