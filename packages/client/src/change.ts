// `{ ...game, ...change }` with the fields spelt out, which V8 copies twenty times as fast. Every player does this
// for every move.
import type { proto } from "@ladders/contracts";

export function changedGame(game: proto.Game, change: Partial<proto.Game>): proto.Game {
  const copy = {
    id: game.id,
    mode: game.mode,
    status: game.status,
    board: game.board,
    rules: game.rules,
    shortestMoves: game.shortestMoves,
    paysPrizes: game.paysPrizes,
    practiceReason: game.practiceReason,
    prizeTable: game.prizeTable,
    round: game.round,
    joinable: game.joinable,
    turnTimeout: game.turnTimeout,
    seats: game.seats,
    winnerIds: game.winnerIds,
    payouts: game.payouts,
    diceCommitment: game.diceCommitment,
    diceSeed: game.diceSeed,
    sequence: game.sequence,
    serverTime: game.serverTime,
    createTime: game.createTime,
    autoStartPlayers: game.autoStartPlayers,
    unlisted: game.unlisted,
    quick: game.quick,
    autoStartTime: game.autoStartTime,
    abandonReason: game.abandonReason,
    settlementFailure: game.settlementFailure,
    scriptedSeats: game.scriptedSeats,
    campaignId: game.campaignId,
    invitedPlayerIds: game.invitedPlayerIds,
    settlementResolution: game.settlementResolution,
    tableRules: game.tableRules,
    places: game.places,
    botsAfter: game.botsAfter,
    currency: game.currency,
    practiceCode: game.practiceCode,
    abandonCode: game.abandonCode,
  } satisfies Record<keyof proto.Game, unknown>;
  return Object.assign(copy, change);
}

export function changedSeat(seat: proto.Seat, change: Partial<proto.Seat>): proto.Seat {
  const { playerId, name, state, cell, moves, deadline, clientSeed, bot } = seat;
  const copy = { playerId, name, state, cell, moves, deadline, clientSeed, bot } satisfies Record<
    keyof proto.Seat,
    unknown
  >;
  return Object.assign(copy, change);
}
