// House bots: seats that the rules play themselves, as time passes. `botsDueAt` says when.
import { sha256 } from "@noble/hashes/sha2.js";
import { bytesToHex, utf8ToBytes } from "@noble/hashes/utils.js";
import type { CommandOf } from "./command.js";
import { addEvent, type Decision, type DecisionContext, refuse } from "./decision.js";
import { endIfOver } from "./ending.js";
import { BOT_ID_PREFIX, botsDueAt, botsToRoll, type Game, hasActivePerson, type Player } from "./game.js";
import { joinRefusal } from "./joining.js";
import { makeMove } from "./roll.js";
import { personsSeat, refuseOutsider, takeSeat } from "./seating.js";

// Clients that don't know `Seat.bot` show only the name.
const NAMES = ["Rattle (bot)", "Rung (bot)", "Slinky (bot)", "Pip (bot)"];

export function addBot(
  decision: Decision,
  { playerId }: CommandOf<"addBot">,
  { now }: DecisionContext,
): Decision {
  const { game } = decision;
  const seat = playerId === undefined ? undefined : personsSeat(game, playerId);
  if (playerId !== undefined && seat?.presence !== "active") return refuseOutsider(decision, seat);

  const { campaignId, invitedPlayerIds = [], maxSeats } = game.setup;
  if (campaignId) {
    const message = "game_id names a campaign's game, which only the campaign's bots_after gives a bot";
    return refuse(decision, "INVALID_REQUEST", message, { field: "game_id" });
  }
  if (invitedPlayerIds.length > 0) {
    return refuse(decision, "NOT_INVITED", "this game is only for the players who were invited, so no bots");
  }

  const refusal = joinRefusal(game);
  if (refusal) return { ...decision, refusal };
  if (game.seats.length === maxSeats - 1 && !hasActivePerson(game)) {
    return refuse(decision, "NOT_ENOUGH_PLAYERS", "a game needs a person, so the last seat is kept for one");
  }

  return takeSeat(decision, nextBot(game), now);
}

/** Seats the bot that a lone player has waited for, or makes one move for each bot that may roll. */
export function playDueBots(decision: Decision, context: DecisionContext): Decision {
  const { game } = decision;
  const dueAt = botsDueAt(game);
  if (dueAt === undefined || context.now < dueAt) return decision;
  if (game.status === "lobby") return takeSeat(decision, nextBot(game), context.now);

  let played = decision;
  for (const bot of botsToRoll(game)) {
    const moved = makeMove(played, bot, context);
    // Only a spent dice script refuses. A bot has no deadline, so by staying it would hold the game up for ever.
    played = moved.refusal
      ? endIfOver(addEvent(played, { type: "playerLeft", playerId: bot.playerId }, context.now), context)
      : moved;
  }
  return played;
}

/**
 * The server knows the dice seed, so a free choice of a bot's id or client seed would let it pick a winner. Both
 * follow from the game instead, and the client seed from those of the players already seated.
 */
function nextBot({ seats, joinedIds }: Game): Player {
  let number = 1;
  while (joinedIds.includes(BOT_ID_PREFIX + number)) number++;

  const seeds = seats.map(({ playerId, clientSeed }) => `${playerId}:${clientSeed}\n`).join("");
  return {
    playerId: BOT_ID_PREFIX + number,
    name: NAMES[seats.filter((seat) => seat.bot).length] ?? `Bot ${number}`,
    clientSeed: bytesToHex(sha256(utf8ToBytes(seeds))).slice(0, 32),
    bot: true,
  };
}
