import type { Move } from "../board/move.js";
import { changedGame, changedSeat } from "./change.js";
import type { Bump, Fact, GameEvent } from "./event.js";
import { type Game, type GameSetup, type Player, type Seat, seatOf } from "./game.js";
import { endCatchUps } from "./joining.js";

/** A game as its first event leaves it. */
export function emptyLobby(setup: GameSetup, createdAt: number): Game {
  return {
    setup,
    status: "lobby",
    seats: [],
    joinedIds: [],
    winnerIds: [],
    round: 0,
    joinable: true,
    autoStartAt: undefined,
    createdAt,
    startedAt: undefined,
    updatedAt: createdAt,
    sequence: 1,
    diceSeed: "",
    abandonReason: "",
    payouts: [],
    settlementFailure: "",
  };
}

/** The game after its next event. There is no game before the first. */
export function applyEvent(game: Game | undefined, event: GameEvent): Game {
  if (event.sequence !== (game?.sequence ?? 0) + 1) {
    throw new Error(`event ${event.sequence} can't follow event ${game?.sequence ?? 0}`);
  }
  if (event.fact.type === "gameCreated") return emptyLobby(event.fact.setup, event.time);
  if (!game) throw new Error("a game's first event must be its creation");

  return applyConclusions(applyFact(game, event.fact, event.time), event);
}

/** The first half of an event: what happened. */
export function applyFact(game: Game, fact: Fact, time: number): Game {
  switch (fact.type) {
    case "playerJoined":
      return seatPlayer(game, fact.player);
    case "gameStarted":
      return { ...game, status: "running", startedAt: time };
    case "moved":
      return (fact.bumps ?? []).reduce(applyBump, applyMove(game, fact.move));
    case "playerLeft":
      return game.status === "lobby"
        ? { ...game, seats: game.seats.filter((seat) => seat.playerId !== fact.playerId) }
        : changeSeat(game, fact.playerId, { presence: "left" });
    case "playerEvicted":
      return changeSeat(game, fact.playerId, { presence: "evicted" });
    case "gameFinished":
      return { ...game, status: "finished", winnerIds: fact.winnerIds, diceSeed: fact.diceSeed };
    case "gameAbandoned":
      return {
        ...game,
        status: "abandoned",
        winnerIds: [],
        abandonReason: fact.reason,
        diceSeed: fact.diceSeed,
        ...(fact.cancelledBy && { cancelledBy: fact.cancelledBy }),
      };
    case "prizesPaid":
      return { ...game, payouts: fact.payouts };
    case "settlementFailed":
      return { ...game, settlementFailure: fact.reason };
    case "settlementResolved":
      return { ...game, settlementResolution: fact.note };
    case "gameCreated":
    case "deadlinesExtended":
      return game;
  }
}

/** The second half of an event: what followed from it. */
export function applyConclusions(game: Game, event: GameEvent): Game {
  const seats = applySeatUpdates(game.seats, event.seatUpdates, changedSeat);

  const { round, joinable, autoStartAt, sequence, time } = event;
  return changedGame(game, { seats, round, joinable, autoStartAt, sequence, updatedAt: time });
}

/** Generic, since a client does the same to the seats of a protobuf message. */
export function applySeatUpdates<AnySeat extends { playerId: string; state: unknown; deadline?: unknown }>(
  seats: readonly AnySeat[],
  updates: readonly NoInfer<Pick<AnySeat, "playerId" | "state" | "deadline">>[],
  changed: (seat: AnySeat, change: Pick<AnySeat, "state" | "deadline">) => AnySeat,
): AnySeat[] {
  return seats.map((seat) => {
    const update = updates.find(({ playerId }) => playerId === seat.playerId);
    return update ? changed(seat, { state: update.state, deadline: update.deadline }) : seat;
  });
}

function seatPlayer(game: Game, { playerId, name, clientSeed, bot }: Player): Game {
  const seat: Seat = {
    playerId,
    name,
    clientSeed,
    ...(bot && { bot }),
    cell: game.setup.board.startCell,
    moves: 0,
    state: "waiting",
    deadline: undefined,
    presence: "active",
    catchingUp: game.status === "running",
  };
  return { ...game, seats: endCatchUps([...game.seats, seat]), joinedIds: [...game.joinedIds, playerId] };
}

function applyMove(game: Game, { playerId, moveNumber, toCell, throws }: Move): Game {
  let moved = changeSeat(game, playerId, { cell: toCell, moves: moveNumber, deadline: undefined });
  if (throws.length > 1) {
    const extraThrows = (seatOf(game, playerId)?.extraThrows ?? 0) + throws.length - 1;
    moved = changeSeat(moved, playerId, { extraThrows });
  }

  return toCell === game.setup.board.size ? applyArrival(moved, playerId) : moved;
}

function applyArrival(game: Game, playerId: string): Game {
  if (!game.setup.tableRules?.playForPlaces) return { ...game, winnerIds: [...game.winnerIds, playerId] };

  const places = [...(game.places ?? []), playerId];
  return { ...game, places, winnerIds: places.slice(0, 1) };
}

function applyBump(game: Game, { playerId, toCell }: Bump): Game {
  return changeSeat(game, playerId, { cell: toCell });
}

function changeSeat(game: Game, playerId: string, change: Partial<Seat>): Game {
  const seats = game.seats.map((seat) => (seat.playerId === playerId ? changedSeat(seat, change) : seat));
  return changedGame(game, { seats: endCatchUps(seats) });
}
