import { LaddersError, proto, watchGame } from "@ladders/client";

export const {
  SEAT_STATE_WAITING,
  SEAT_STATE_TO_ROLL,
  SEAT_STATE_FROZEN,
  SEAT_STATE_WON,
  SEAT_STATE_EVICTED,
} = proto.SeatState;
export const { GAME_STATUS_LOBBY, GAME_STATUS_RUNNING, GAME_STATUS_FINISHED, GAME_STATUS_ABANDONED } =
  proto.GameStatus;

export const NAMES = ["Ann", "Ben", "Cleo", "Dev", "Eve"];

/** The part of a CreateGame request that gives a board. By default it has 100 cells and no jumps. */
export const onBoard = (board = {}) => ({ boardSource: { $case: "board", value: board } });

export const withDice = (...scripts) => ({ diceScripts: scripts.map((dice) => ({ dice })) });

export const withClock = (ms) => ({
  turnTimeout: { seconds: Math.floor(ms / 1000), nanos: (ms % 1000) * 1e6 },
});

/** A paying game on 12 cells, whose shortest game is two sixes. */
export const shortPayingGame = (...scripts) => ({
  ...onBoard({ size: 12 }),
  ...withDice(...scripts),
  payPrizes: true,
});

/** A game that an operator has created, with new players seated and, by default, started. */
export async function setTable(stack, { seats = 2, start = true, ...request } = {}) {
  const operator = await stack.operator();
  const { game } = await operator.game.createGame({ ...onBoard(), ...request });
  const gameId = game.id;

  async function seat(name) {
    const player = await stack.newPlayer(name);
    await player.game.joinGame({ gameId });
    return player;
  }

  const players = [];
  for (const name of NAMES.slice(0, seats)) players.push(await seat(name));
  if (start) {
    await operator.game.startGame({ gameId }).catch((error) => {
      // If the first answer was lost, a short clock may have ended the game before the call was repeated.
      if (!request.turnTimeout || error.reason !== "GAME_OVER") throw error;
    });
  }

  const read = async () => (await stack.anonymous.game.getGame({ gameId })).game;
  return {
    gameId,
    operator,
    players,
    seat,
    read,
    states: async () => (await read()).seats.map(({ state }) => state),
    roll: (player, moveNumber = 0, options = {}) => player.game.roll({ gameId, moveNumber, ...options }),
    /** Each of the players, by default all who were there at the start, makes one move. */
    playRound: (round = players) => Promise.all(round.map((player) => player.game.roll({ gameId }))),
    /** Waits for the game's last event. */
    allEvents: () => collect(watchGame(stack.anonymous, gameId)),
  };
}

export async function collect(iterable) {
  const items = [];
  for await (const item of iterable) items.push(item);
  return items;
}

export const kindOf = (event) => event.event.$case;

export const sequences = (first, last) =>
  Array.from({ length: last - first + 1 }, (_, index) => first + index);

/** "OK", or the reason for which the call failed. */
export function outcomeOf(call) {
  return call.then(
    () => "OK",
    (error) => {
      if (error instanceof LaddersError) return error.reason;
      throw error;
    },
  );
}
