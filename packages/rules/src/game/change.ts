// `{ ...game, ...change }` with the fields spelt out. V8 takes twenty times as long over a spread of what came
// from a spread, and that was most of the cost of a move. The types keep the lists whole.
import type { Game, Seat } from "./game.js";

export function changedGame(game: Game, change: Partial<Game>): Game {
  const copy = {
    setup: game.setup,
    status: game.status,
    seats: game.seats,
    joinedIds: game.joinedIds,
    winnerIds: game.winnerIds,
    places: game.places,
    round: game.round,
    joinable: game.joinable,
    autoStartAt: game.autoStartAt,
    createdAt: game.createdAt,
    startedAt: game.startedAt,
    updatedAt: game.updatedAt,
    sequence: game.sequence,
    diceSeed: game.diceSeed,
    abandonReason: game.abandonReason,
    payouts: game.payouts,
    settlementFailure: game.settlementFailure,
    cancelledBy: game.cancelledBy,
    settlementResolution: game.settlementResolution,
  } satisfies Record<keyof Game, unknown>;
  return Object.assign(copy, change);
}

export function changedSeat(seat: Seat, change: Partial<Seat>): Seat {
  const copy = {
    playerId: seat.playerId,
    name: seat.name,
    clientSeed: seat.clientSeed,
    bot: seat.bot,
    cell: seat.cell,
    moves: seat.moves,
    extraThrows: seat.extraThrows,
    state: seat.state,
    deadline: seat.deadline,
    presence: seat.presence,
    catchingUp: seat.catchingUp,
  } satisfies Record<keyof Seat, unknown>;
  return Object.assign(copy, change);
}
