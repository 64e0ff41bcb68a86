import {
  type Bump,
  emptyLobby,
  type Game,
  type GameEvent,
  type GameMode,
  type GameStatus,
  hasTableRules,
  type Move,
  type Seat,
  type SeatState,
  type TableRules,
  type Throw,
} from "@ladders/rules";
import { boardToProto, rulesToProto } from "./board-conversion.js";
import * as proto from "./generated/ladders/game/v1/game.js";
import { currencyOf, payoutToProto, prizeTableToProto } from "./prize-conversion.js";
import { abandonCodeOf, practiceCodeOf } from "./reason-codes.js";
import { durationToProto, timeToProto } from "./time-conversion.js";

export const GAME_MODES: Record<GameMode, proto.GameMode> = {
  lockstep: proto.GameMode.GAME_MODE_LOCKSTEP,
  turnBased: proto.GameMode.GAME_MODE_TURN_BASED,
};

export const GAME_STATUSES: Record<GameStatus, proto.GameStatus> = {
  lobby: proto.GameStatus.GAME_STATUS_LOBBY,
  running: proto.GameStatus.GAME_STATUS_RUNNING,
  finished: proto.GameStatus.GAME_STATUS_FINISHED,
  abandoned: proto.GameStatus.GAME_STATUS_ABANDONED,
};

export const SEAT_STATES: Record<SeatState, proto.SeatState> = {
  waiting: proto.SeatState.SEAT_STATE_WAITING,
  toRoll: proto.SeatState.SEAT_STATE_TO_ROLL,
  frozen: proto.SeatState.SEAT_STATE_FROZEN,
  won: proto.SeatState.SEAT_STATE_WON,
  left: proto.SeatState.SEAT_STATE_LEFT,
  evicted: proto.SeatState.SEAT_STATE_EVICTED,
};

/** Undefined if no rule is on. */
export function tableRulesFromProto(rules: proto.TableRules | undefined): TableRules | undefined {
  return hasTableRules(rules) ? rules : undefined;
}

export function gameToProto(game: Game, now: number): proto.Game {
  const { setup } = game;
  return {
    id: setup.id,
    mode: GAME_MODES[setup.mode],
    status: GAME_STATUSES[game.status],
    board: boardToProto(setup.board),
    rules: rulesToProto(setup.rules),
    shortestMoves: setup.shortestMoves,
    paysPrizes: setup.prizeTable !== undefined,
    practiceReason: setup.practiceReason,
    prizeTable: setup.prizeTable && prizeTableToProto(setup.prizeTable),
    round: game.round,
    joinable: game.joinable,
    turnTimeout: setup.turnTimeoutMs === undefined ? undefined : durationToProto(setup.turnTimeoutMs),
    seats: game.seats.map(seatToProto),
    winnerIds: [...game.winnerIds],
    payouts: game.payouts.map(payoutToProto),
    diceCommitment: setup.diceCommitment,
    diceSeed: game.diceSeed,
    sequence: game.sequence,
    serverTime: new Date(now),
    createTime: new Date(game.createdAt),
    autoStartPlayers: setup.autoStartPlayers,
    unlisted: setup.unlisted,
    quick: setup.quick,
    autoStartTime: timeToProto(game.autoStartAt),
    abandonReason: game.abandonReason,
    settlementFailure: game.settlementFailure,
    scriptedSeats: [...setup.scriptedSeats],
    campaignId: setup.campaignId ?? "",
    invitedPlayerIds: [...(setup.invitedPlayerIds ?? [])],
    settlementResolution: game.settlementResolution ?? "",
    tableRules: hasTableRules(setup.tableRules) ? setup.tableRules : undefined,
    places: [...(game.places ?? [])],
    botsAfter: setup.botsAfterMs === undefined ? undefined : durationToProto(setup.botsAfterMs),
    currency: currencyOf(setup),
    practiceCode: practiceCodeOf(setup.practiceReason),
    abandonCode: game.status === "abandoned" ? abandonCodeOf(game.abandonReason) : "",
  };
}

function seatToProto({
  playerId,
  name,
  state,
  cell,
  moves,
  deadline,
  clientSeed,
  bot = false,
}: Seat): proto.Seat {
  return {
    playerId,
    name,
    state: SEAT_STATES[state],
    cell,
    moves,
    deadline: timeToProto(deadline),
    clientSeed,
    bot,
  };
}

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

export function moveToProto(move: Move, bumps: readonly Bump[] = []): proto.Move {
  const { playerId, moveNumber, dice, roll, fromCell, landedCell, toCell, jumps, throws } = move;
  return {
    playerId,
    moveNumber,
    dice: [...dice],
    roll,
    fromCell,
    landedCell,
    toCell,
    jumps: [...jumps],
    // A lone throw is left out, so that a standard game's events and records are what they always were.
    throws: throws.length > 1 ? throws.map(throwToProto) : [],
    bumps: [...bumps],
  };
}

function throwToProto({ dice, roll, fromCell, landedCell, toCell, jumps }: Throw): proto.Throw {
  return { dice: [...dice], roll, fromCell, landedCell, toCell, jumps: [...jumps] };
}

function factToProto({ fact, time }: GameEvent): NonNullable<proto.GameEvent["event"]> {
  switch (fact.type) {
    case "gameCreated":
      return { $case: fact.type, value: { game: gameToProto(emptyLobby(fact.setup, time), time) } };
    case "playerJoined":
      return { $case: fact.type, value: { ...fact.player, bot: fact.player.bot ?? false } };
    case "gameStarted":
      return { $case: fact.type, value: {} };
    case "moved":
      return { $case: fact.type, value: moveToProto(fact.move, fact.bumps) };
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
        value: {
          reason: fact.reason,
          code: abandonCodeOf(fact.reason),
          cancelledBy: fact.cancelledBy,
          diceSeed: fact.diceSeed,
        },
      };
    case "prizesPaid":
      return { $case: fact.type, value: { payouts: fact.payouts.map(payoutToProto) } };
    case "settlementFailed":
      return { $case: fact.type, value: { reason: fact.reason } };
    case "settlementResolved":
      return { $case: fact.type, value: { note: fact.note, operatorId: fact.operatorId } };
  }
}
