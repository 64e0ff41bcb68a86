import { PassThrough } from "node:stream";
import { applyEvent, playEagerly, watchGame } from "@ladders/client";
import { describe, expect, it } from "vitest";
import { sharedStack } from "../stack/index.js";
import {
  collect,
  kindOf,
  onBoard,
  outcomeOf,
  sequences,
  setTable,
  shortPayingGame,
  withDice,
} from "../support/table.js";

const stack = sharedStack();

const attach = (gameId, afterSequence = 0) => ({
  action: { $case: "attach", value: { gameId, afterSequence } },
});
const roll = (moveNumber, wait = false) => ({ action: { $case: "roll", value: { moveNumber, wait } } });

/** Sends the requests on a Play stream, half-closes it, and gathers the answers as they come. */
function play(player, requests) {
  const heard = { events: [], refusals: [] };
  const outbox = new PassThrough({ objectMode: true });
  for (const request of requests) outbox.write(request);

  const ended = (async () => {
    for await (const { events, refusals } of player.game.play(outbox.end())) {
      heard.events.push(...events);
      heard.refusals.push(...refusals);
    }
  })();
  return { heard, outcome: outcomeOf(ended) };
}

describe("WatchGame", () => {
  it("shows no gap or repeat to watchers who attach or resume at any moment", async () => {
    const table = await setTable(stack, { seats: 4, ...onBoard({ size: 1000 }) });
    const watchers = [];
    const onEvent = ({ sequence }) => {
      if (sequence % 37 !== 0) return;
      for (const afterSequence of [0, sequence - 3, sequence]) {
        watchers.push({
          afterSequence,
          events: collect(watchGame(stack.anonymous, table.gameId, { afterSequence })),
        });
      }
    };

    const [game] = await Promise.all(
      table.players.map((player, seat) => playEagerly(player, table.gameId, seat ? {} : { onEvent })),
    );

    expect(watchers.length).toBeGreaterThan(60);
    for (const { afterSequence, events } of watchers) {
      expect((await events).map(({ sequence }) => sequence)).toEqual(
        sequences(afterSequence + 1, game.sequence),
      );
    }
  });

  it("tells enough to rebuild the game at every step, with no rules", async () => {
    const table = await setTable(stack, {
      seats: 3,
      start: false,
      ...shortPayingGame([6, 6], [1, 1], [6, 6]),
    });
    const { gameId, operator, players } = table;
    const [ann, ben, cleo] = players;
    const dev = await stack.newPlayer("Dev");
    const steps = [
      () => ann.game.leaveGame({ gameId }),
      () => operator.game.startGame({ gameId }),
      () => table.roll(ben),
      () => dev.game.joinGame({ gameId }),
      ...[dev, cleo, dev, ben].map((player) => () => table.roll(player)),
      () => dev.game.leaveGame({ gameId }),
      () => cleo.game.leaveGame({ gameId }).then(table.allEvents),
    ];

    const snapshots = [];
    for (const step of steps) snapshots.push(await step().then(table.read));

    const events = await table.allEvents();
    for (const snapshot of snapshots) {
      const rebuilt = events.slice(0, snapshot.sequence).reduce(applyEvent, undefined);
      expect(rebuilt).toEqual({ ...snapshot, serverTime: expect.any(Date) });
    }
    expect(snapshots.at(-1).payouts).toHaveLength(2);
  });

  it("ends at once after the last event, and refuses a sequence beyond it", async () => {
    const { gameId, operator } = await setTable(stack);
    const { game } = await operator.game.cancelGame({ gameId });
    const watchAfter = (afterSequence) => collect(watchGame(stack.anonymous, gameId, { afterSequence }));

    expect(await watchAfter(game.sequence)).toEqual([]);
    await expect(watchAfter(game.sequence + 1)).rejects.toThrow("INVALID_REQUEST: after_sequence");
  });
});

describe("Play", () => {
  it("takes rolls in order, outlives refusals and a half-close, and adds no event for a repeat", async () => {
    const table = await setTable(stack, shortPayingGame([6, 6], [1, 1]));
    const [ann, ben] = table.players;

    const rolls = [roll(5), roll(-1), roll(1), roll(1), roll(2), roll(2, true), roll(3, true)];
    const { heard, outcome } = play(ann, [attach(table.gameId, 4), ...rolls]);
    await expect.poll(() => heard.refusals).toHaveLength(3);
    await table.roll(ben, 1);
    await table.roll(ben, 2, { wait: true });

    expect(await outcome).toBe("OK");
    expect(heard.events.map(kindOf)).toEqual([
      "moved",
      "moved",
      "moved",
      "moved",
      "gameFinished",
      "prizesPaid",
    ]);
    expect(heard.refusals).toEqual([
      {
        moveNumber: 5,
        reason: "WRONG_MOVE_NUMBER",
        message: "WRONG_MOVE_NUMBER: your next move is 1, not 5",
        metadata: { next_move_number: "1" },
      },
      {
        moveNumber: -1,
        reason: "INVALID_REQUEST",
        message: expect.stringContaining("move_number"),
        metadata: { field: "move_number" },
      },
      {
        moveNumber: 2,
        reason: "WAITING_FOR_PLAYERS",
        message: "WAITING_FOR_PLAYERS: Ben has yet to play move 1",
        metadata: { round: "1", awaited_player_ids: JSON.stringify([ben.playerId]) },
      },
      { moveNumber: 3, reason: "GAME_OVER", message: expect.any(String), metadata: {} },
    ]);
  });

  it("lets a flood of one player's rolls cost the other nothing", async () => {
    const table = await setTable(stack);
    const flood = play(table.players[0], [attach(table.gameId), ...Array(2000).fill(roll(0))]);

    for (const moveNumber of [1, 2, 3]) await table.roll(table.players[1], moveNumber, { wait: true });
    await table.operator.game.cancelGame({ gameId: table.gameId });

    expect(await flood.outcome).toBe("OK");
    expect((await table.read()).seats[1].moves).toBe(3);
  });

  it("needs a token, and an attach first and only first", async () => {
    const { gameId, players } = await setTable(stack);
    const outcomeFor = (requests, caller = players[0]) => play(caller, requests).outcome;

    expect(await outcomeFor([attach(gameId)], stack.anonymous)).toBe("TOKEN_MISSING");
    expect(await outcomeFor([attach("nowhere")])).toBe("GAME_NOT_FOUND");
    for (const requests of [[], [{}], [roll(1)], [attach(gameId), attach(gameId)], [attach(gameId), {}]]) {
      expect(await outcomeFor(requests)).toBe("INVALID_REQUEST");
    }
  });
});

describe("the eager player", () => {
  it("thinks once before each of its moves", async () => {
    const table = await setTable(stack, shortPayingGame([6, 6], [1, 1]));
    const rounds = [];

    await Promise.all([
      playEagerly(table.players[0], table.gameId, { think: async ({ round }) => rounds.push(round) }),
      playEagerly(table.players[1], table.gameId),
    ]);

    expect(rounds).toEqual([1, 2]);
  });

  it("gives up with the cause when it can't play, or is told to stop", async () => {
    const { gameId, players, playRound } = await setTable(stack, withDice([1]));
    const [ann, ben] = players;
    await playRound();
    const stopping = new AbortController();

    await expect(playEagerly(ann, gameId)).rejects.toThrow("DICE_SCRIPT_EXHAUSTED");
    await expect(playEagerly(await stack.newPlayer(), gameId)).rejects.toThrow("NOT_IN_GAME");
    await expect(
      playEagerly(ben, gameId, { think: () => Promise.reject(new Error("no idea")) }),
    ).rejects.toThrow("no idea");
    await expect(
      playEagerly(ben, gameId, {
        signal: stopping.signal,
        onEvent: () => stopping.abort(new Error("enough")),
      }),
    ).rejects.toThrow("enough");
  });
});
