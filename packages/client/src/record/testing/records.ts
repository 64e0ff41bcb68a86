import { readFileSync } from "node:fs";
import { eventToProto, gameToProto } from "@ladders/contracts";
import {
  createGame,
  decide,
  diceCommitment,
  gameDice,
  isUnpaid,
  prizeFor,
  prizeWinners,
  STANDARD_PRIZE_TABLE,
  STANDARD_RULES,
  scriptedSeats,
  solveBoard,
} from "@ladders/rules";

const SEED = "5a".repeat(32);
const BOARD = { size: 30, startCell: 0, snakes: [{ head: 17, tail: 4 }], ladders: [{ bottom: 3, top: 14 }] };

/** A game on a small board, played straight on the rules, one command a second. */
export function table({ scripts = [], seed = SEED, rules = STANDARD_RULES, ...options } = {}) {
  const dice = gameDice(seed, rules, scripts);
  let now = Date.UTC(2026, 11, 1);
  let { game, events } = createGame(
    {
      id: "sample",
      mode: "lockstep",
      board: BOARD,
      rules,
      shortestMoves: solveBoard(BOARD, rules).shortestMoves,
      maxSeats: 5,
      turnTimeoutMs: 120_000,
      autoStartPlayers: 0,
      quick: false,
      unlisted: false,
      prizeTable: STANDARD_PRIZE_TABLE,
      practiceReason: "",
      diceCommitment: diceCommitment(seed),
      scriptedSeats: scriptedSeats(scripts),
      ...options,
    },
    now,
  );

  function send(command, { afterMs = 1000, afterOutage = false } = {}) {
    now += afterMs;
    const decision = decide(game, command, { now, dice, outageEndedAt: afterOutage ? now : undefined });
    game = decision.game;
    events = [...events, ...decision.events];
  }

  const roll = (playerId) => send({ type: "roll", playerId, moveNumber: 0 });

  return {
    send,
    roll,
    join: (name) =>
      send({ type: "join", player: { playerId: name.toLowerCase(), name, clientSeed: `${name}'s luck` } }),
    playOn() {
      while (game.status === "running") {
        const { bot, playerId } = game.seats.find(({ state }) => state === "toRoll");
        if (bot) send({ type: "tick" });
        else roll(playerId);
      }
    },
    pay() {
      if (!isUnpaid(game)) return;

      const { id: gameId, prizeTable, shortestMoves, campaignId } = game.setup;
      const payouts = prizeWinners(game).map(({ playerId, name, moves }) => ({
        gameId,
        campaignId,
        playerId,
        name,
        moves,
        shortestMoves,
        ...prizeFor(prizeTable, moves, shortestMoves),
        time: now,
      }));
      send({ type: "recordPayouts", payouts: payouts.toReversed() });
    },
    record: () => ({ game: gameToProto(game, now), events: events.map(eventToProto) }),
  };
}

/**
 * A record of version 1, which every later release must verify. Ada and Ben start, Cleo joins late
 * (event 9) and is evicted (14), and Ben wins in 8 moves (24), is declared the winner (25) and is paid (26).
 */
export const SAMPLE_RECORD = readFileSync(
  new URL("../../../fixtures/record-version-1.json", import.meta.url),
  "utf8",
);

/**
 * A version 2 record, of a game with every house rule. A bot joins (event 4). Ben throws twice and bumps Ada (10), Ada's
 * third six cancels her move (21), and Ben (22) and Ada (30) take the places.
 */
export const HOUSE_RECORD = readFileSync(
  new URL("../../../fixtures/record-version-2.json", import.meta.url),
  "utf8",
);
