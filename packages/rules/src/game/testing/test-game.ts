import { createGame, decide, gameDice, STANDARD_PRIZE_TABLE, STANDARD_RULES, seatOf } from "../../index.js";

export const SEED = "ab".repeat(32);
export const TIMEOUT = 120_000;

/** A game whose time the test sets. Players are named by their ids, and roll ones unless given scripts. */
export class TestGame {
  now = 0;
  outageEndedAt = undefined;
  game;
  events;
  /** That of the last command, if any. */
  refusal = undefined;
  #dice;

  constructor({ scripts = undefined, ...setup } = {}) {
    const creation = createGame(
      {
        id: "game",
        mode: "lockstep",
        board: { size: 100, startCell: 0, snakes: [], ladders: [] },
        rules: STANDARD_RULES,
        shortestMoves: 17,
        maxSeats: 5,
        turnTimeoutMs: TIMEOUT,
        autoStartPlayers: 0,
        quick: false,
        unlisted: false,
        prizeTable: STANDARD_PRIZE_TABLE,
        practiceReason: "",
        diceCommitment: "",
        scriptedSeats: [],
        ...setup,
      },
      this.now,
    );
    this.game = creation.game;
    this.events = [...creation.events];
    this.#dice = scripts ? gameDice(SEED, this.game.setup.rules, scripts) : { seed: SEED, roll: () => [1] };
  }

  static started(players, setup = {}) {
    const table = new TestGame(setup);
    table.join(...players);
    table.send({ type: "start" });
    return table;
  }

  /** Returns "OK" or the reason of the refusal. */
  send(command) {
    const decision = decide(this.game, command, {
      now: this.now,
      dice: this.#dice,
      outageEndedAt: this.outageEndedAt,
    });
    this.game = decision.game;
    this.refusal = decision.refusal;
    this.events.push(...decision.events);
    return decision.refusal?.reason ?? "OK";
  }

  join(...players) {
    return this.#each(players, (playerId) => ({
      type: "join",
      player: { playerId, name: playerId, clientSeed: "" },
    }));
  }

  roll(...players) {
    return this.#each(players, (playerId) => ({ type: "roll", playerId, moveNumber: 0 }));
  }

  leave(...players) {
    return this.#each(players, (playerId) => ({ type: "leave", playerId }));
  }

  tickAt(now) {
    this.now = now;
    this.send({ type: "tick" });
  }

  /** Such as "A:toRoll B:frozen". */
  get states() {
    return this.game.seats.map(({ playerId, state }) => `${playerId}:${state}`).join(" ");
  }

  deadlineOf(playerId) {
    return seatOf(this.game, playerId).deadline;
  }

  /** Returns the first refusal, if any. */
  #each(players, commandOf) {
    return (
      players.map((playerId) => this.send(commandOf(playerId))).find((outcome) => outcome !== "OK") ?? "OK"
    );
  }
}

/** A board on which a roll of 3 from the start wins, and so does a 1 and then a 2. */
export const LADDER_TO_THE_END = {
  board: { size: 100, startCell: 0, snakes: [], ladders: [{ bottom: 3, top: 100 }] },
};
