import { emptyLobby, type GameEvent, type Move } from "@ladders/rules";
import { gameToProto, SEAT_STATES } from "./game-conversion.js";
import type * as proto from "./generated/ladders/game/v1/game.js";
import { payoutToProto } from "./prize-conversion.js";
import { timeToProto } from "./time-conversion.js";

export function eventToProto(event: GameEvent): proto.GameEvent {
  return {
    sequence: event.sequence,
    time: new Date(event.time),
    seatUpdates: event.seatUpdates.map(({ playerId, state, deadline }) => ({
      playerId,
      state: SEAT_STATES[state],
      deadline: timeToProto(deadline),
    })),
    round: event.round,
    joinable: event.joinable,
    autoStartTime: timeToProto(event.autoStartAt),
    event: factToProto(event),
  };
}

export function moveToProto(move: Move): proto.Move {
  const { playerId, moveNumber, dice, roll, fromCell, landedCell, toCell, jumps } = move;
  return { playerId, moveNumber, dice: [...dice], roll, fromCell, landedCell, toCell, jumps: [...jumps] };
}

function factToProto({ fact, time }: GameEvent): NonNullable<proto.GameEvent["event"]> {
  switch (fact.type) {
    case "gameCreated":
      return { $case: fact.type, value: { game: gameToProto(emptyLobby(fact.setup, time), time) } };
    case "playerJoined":
      return { $case: fact.type, value: fact.player };
    case "gameStarted":
      return { $case: fact.type, value: {} };
    case "moved":
      return { $case: fact.type, value: moveToProto(fact.move) };
    case "playerLeft":
    case "playerEvicted":
      return { $case: fact.type, value: { playerId: fact.playerId } };
    case "deadlinesExtended":
      return { $case: fact.type, value: { outageEndTime: new Date(fact.outageEndedAt) } };
    case "gameFinished":
      return { $case: fact.type, value: { winnerIds: [...fact.winnerIds], diceSeed: fact.diceSeed } };
    case "gameAbandoned":
      return {
        $case: fact.type,
        value: { reason: fact.reason, cancelledBy: fact.cancelledBy, diceSeed: fact.diceSeed },
      };
    case "prizesPaid":
      return { $case: fact.type, value: { payouts: fact.payouts.map(payoutToProto) } };
    case "settlementFailed":
      return { $case: fact.type, value: { reason: fact.reason } };
  }
}
