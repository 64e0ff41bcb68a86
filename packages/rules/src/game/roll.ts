import { moveOf, playMove } from "../board/move.js";
import { bumpsOf } from "./bump.js";
import type { CommandOf } from "./command.js";
import { addEvent, type Decision, type DecisionContext, refuse } from "./decision.js";
import { endIfOver } from "./ending.js";
import type { Fact } from "./event.js";
import { hasEnded, nextMoveNumber, type Seat, throwsMade } from "./game.js";
import { personsSeat, refuseOutsider } from "./seating.js";

/** The order of the refusals is part of the contract. */
export function roll(
  decision: Decision,
  { playerId, moveNumber }: CommandOf<"roll">,
  context: DecisionContext,
): Decision {
  if (moveNumber < 0) {
    return refuse(decision, "INVALID_REQUEST", "move_number must not be negative", { field: "move_number" });
  }

  const { game } = decision;
  const seat = personsSeat(game, playerId);
  const isRetry = seat && moveNumber >= 1 && moveNumber <= seat.moves;
  if (isRetry) return decision;

  if (seat?.presence !== "active") return refuseOutsider(decision, seat);
  if (hasEnded(game)) return refuse(decision, "GAME_OVER", "this game has ended; join another");
  if (game.status === "lobby")
    return refuse(decision, "GAME_NOT_STARTED", "this game is still in its lobby; start it, or wait");

  const next = nextMoveNumber(seat);
  if (moveNumber !== 0 && moveNumber !== next) {
    const message = `your next move is ${next}, not ${moveNumber}`;
    return refuse(decision, "WRONG_MOVE_NUMBER", message, { next_move_number: `${next}` });
  }
  if (seat.state !== "toRoll") return refuseAtBarrier(decision);

  return makeMove(decision, seat, context);
}

export function makeMove(decision: Decision, seat: Seat, context: DecisionContext): Decision {
  const { setup, seats } = decision.game;
  const { playerId, clientSeed } = seat;
  const moveNumber = nextMoveNumber(seat);
  const earlierThrows = throwsMade(seat);
  const seatIndex = seats.findIndex((each) => each.playerId === playerId);

  const throws = playMove(setup.board, setup.rules, seat.cell, (throwIndex) =>
    context.dice.roll({ playerId, moveNumber, clientSeed, throwIndex, earlierThrows }, seatIndex),
  );
  if (!throws) {
    const message = `your dice script has nothing for move ${moveNumber}; create a game with a longer one`;
    return refuse(decision, "DICE_SCRIPT_EXHAUSTED", message, { move_number: `${moveNumber}` });
  }

  const move = moveOf(playerId, moveNumber, throws);
  const bumps = bumpsOf(decision.game, move);
  const fact: Fact = bumps.length > 0 ? { type: "moved", move, bumps } : { type: "moved", move };
  return endIfOver(addEvent(decision, fact, context.now), context);
}

function refuseAtBarrier(decision: Decision): Decision {
  const { seats, round } = decision.game;
  const awaited = seats.filter((seat) => seat.state === "toRoll");

  const names = awaited.map((seat) => seat.name);
  const last = names.pop();
  const subject = names.length > 0 ? `${names.join(", ")} and ${last} have` : `${last} has`;

  return refuse(decision, "WAITING_FOR_PLAYERS", `${subject} yet to play move ${round}`, {
    round: `${round}`,
    // JSON, since an id may hold a comma.
    awaited_player_ids: JSON.stringify(awaited.map((seat) => seat.playerId)),
  });
}
