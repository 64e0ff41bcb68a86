import { playEagerly } from "@ladders/client";
import { describe, expect, it } from "vitest";
import { sharedStack } from "../stack/index.js";
import {
  GAME_STATUS_FINISHED,
  kindOf,
  onBoard,
  outcomeOf,
  setTable,
  shortPayingGame,
} from "../support/table.js";

const stack = sharedStack();

describe("a repeated roll", () => {
  it("sent twice at once from two devices is one move, and both get it", async () => {
    const table = await setTable(stack);
    const devices = [stack.connect(), stack.connect()].map((device) =>
      device.withToken(table.players[0].token),
    );

    const [first, second] = await Promise.all(devices.map((device) => table.roll(device, 1)));

    expect(second.move).toEqual(first.move);
    expect((await table.read()).seats[0].moves).toBe(1);
  });

  it("returns any move of a long game with a late joiner, also after its end", async () => {
    const table = await setTable(stack, onBoard({ size: 1500 }));
    await table.playRound();
    await table.playRound();
    const players = [...table.players, await table.seat("Cleo")];
    await Promise.all(players.map((player) => playEagerly(player, table.gameId)));

    const moves = (await table.allEvents())
      .filter((event) => kindOf(event) === "moved")
      .map(({ event }) => event.value);
    const sample = moves.filter((_, index) => index < 12 || index % 17 === 0 || index === moves.length - 1);
    expect(moves.length).toBeGreaterThan(1000);

    for (const move of sample) {
      const player = players.find(({ playerId }) => playerId === move.playerId);
      expect(await table.roll(player, move.moveNumber)).toMatchObject({
        move,
        gameStatus: GAME_STATUS_FINISHED,
      });
    }
  });
});

describe("a roll that waits", () => {
  /** Calls on one connection are taken in order, so once the read is answered the roll has been parked. */
  async function park(table, player, moveNumber, options = {}) {
    const outcome = outcomeOf(
      player.game.roll({ gameId: table.gameId, moveNumber, wait: true }, options),
    ).catch(() => "aborted");
    await table.read();
    return { outcome };
  }

  it("is made when the barrier opens", async () => {
    const table = await setTable(stack);
    const [ann, ben] = table.players;
    await table.roll(ann);

    const { outcome } = await park(table, ann, 2);
    expect((await table.read()).seats[0].moves).toBe(1);
    await table.roll(ben);

    expect(await outcome).toBe("OK");
    expect((await table.read()).seats[0].moves).toBe(2);
  });

  it("ends with the game", async () => {
    const table = await setTable(stack, shortPayingGame([1, 1], [6, 6]));
    const [ann, ben] = table.players;
    await table.playRound();
    await table.roll(ann);

    const { outcome } = await park(table, ann, 3);
    await table.roll(ben);

    expect(await outcome).toBe("GAME_OVER");
  });

  it("makes no move once it has been cancelled", async () => {
    const table = await setTable(stack);
    const [ann, ben] = table.players;
    await table.roll(ann);
    const cancelling = new AbortController();

    const { outcome } = await park(table, ann, 2, { signal: cancelling.signal });
    cancelling.abort();
    expect(await outcome).toBe("aborted");
    await table.read();
    await table.roll(ben);

    expect((await table.read()).seats.map(({ moves }) => moves)).toEqual([1, 1]);
  });

  it("is all that an eager player needs", async () => {
    const table = await setTable(stack, { seats: 5 });

    await Promise.all(
      table.players.map(async (player) => {
        while ((await outcomeOf(table.roll(player, 0, { wait: true }))) === "OK");
      }),
    );

    const { status, seats, round } = await table.read();
    expect(status).toBe(GAME_STATUS_FINISHED);
    expect(seats.map(({ moves }) => moves)).toEqual(Array(5).fill(round));
  });
});
