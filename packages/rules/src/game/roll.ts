import { movePiece } from "../board/move-piece.js";
import type { CommandOf } from "./command.js";
import { type Decision, type DecisionContext, record, refuse } from "./decision.js";
import { endIfOver } from "./ending.js";
import { type Game, hasEnded, type Seat, seatOf } from "./game.js";
import { moveOf } from "./move.js";
import { refuseOutsider } from "./seating.js";

/** The order of the refusals is part of the contract. */
export function roll(
  decision: Decision,
  { playerId, moveNumber }: CommandOf<"roll">,
  context: DecisionContext,
): Decision {
  if (moveNumber < 0) return refuse(decision, "INVALID_REQUEST", "move_number must not be negative");

  const { game } = decision;
  const seat = seatOf(game, playerId);
  if (seat && moveNumber >= 1 && moveNumber <= seat.moves) return decision;

  if (seat?.presence !== "active") return refuseOutsider(decision, seat);
  if (hasEnded(game)) return refuse(decision, "GAME_OVER", "this game has ended; join another");
  if (game.status === "lobby")
    return refuse(decision, "GAME_NOT_STARTED", "this game is still in its lobby; start it, or wait");
  if (moveNumber !== 0 && moveNumber !== seat.moves + 1) {
    return refuse(decision, "WRONG_MOVE_NUMBER", `your next move is ${seat.moves + 1}, not ${moveNumber}`);
  }
  if (seat.state !== "toRoll") return refuse(decision, "WAITING_FOR_PLAYERS", whoIsAwaited(game));

  return makeMove(decision, seat, context);
}

function makeMove(decision: Decision, seat: Seat, context: DecisionContext): Decision {
  const { setup, seats } = decision.game;
  const { playerId, clientSeed, cell: fromCell } = seat;
  const moveNumber = seat.moves + 1;

  const dice = context.dice.roll({ playerId, moveNumber, clientSeed }, seats.indexOf(seat));
  if (!dice) {
    return refuse(
      decision,
      "DICE_SCRIPT_EXHAUSTED",
      `your dice script has nothing for move ${moveNumber}; create a game with a longer one`,
    );
  }

  const roll = dice.reduce((sum, die) => sum + die, 0);
  const { landedCell, toCell, jumps } = movePiece(setup.board, setup.rules, fromCell, roll);
  const move = moveOf(playerId, moveNumber, [{ dice, roll, fromCell, landedCell, toCell, jumps }]);
  return endIfOver(record(decision, { type: "moved", move }, context.now), context);
}

function whoIsAwaited(game: Game): string {
  const names = game.seats.filter((seat) => seat.state === "toRoll").map((seat) => seat.name);
  const last = names.pop();
  const subject = names.length > 0 ? `${names.join(", ")} and ${last} have` : `${last} has`;
  return `${subject} yet to play move ${game.round}`;
}
