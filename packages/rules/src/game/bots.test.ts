import { describe, expect, it } from "vitest";
import {
  botsDueAt,
  gameDice,
  isClosed,
  isUnpaid,
  mostPayableCents,
  prizeWinners,
  STANDARD_RULES,
} from "../index.js";
import { LADDER_TO_THE_END, SEED, TestGame, TIMEOUT } from "./testing/test-game.js";

const PAUSE = 700;
const BOT = "house-bot:1";

function lobbyWithBots(count, setup = {}) {
  const table = new TestGame(setup);
  table.join("A");
  for (let bots = 0; bots < count; bots++) table.send({ type: "addBot", playerId: "A" });
  return table;
}

function againstBots(count, setup = {}) {
  const table = lobbyWithBots(count, setup);
  table.send({ type: "start" });
  return table;
}

const moves = ({ game }) => game.seats.map((seat) => seat.moves);

describe("adding a bot", () => {
  it("marks its seat, and no person's", () => {
    const [person, ...bots] = lobbyWithBots(2).game.seats;

    expect(person).not.toHaveProperty("bot");
    expect(bots).toMatchObject([
      { playerId: BOT, name: "Rattle (bot)", bot: true },
      { playerId: "house-bot:2", name: "Rung (bot)", bot: true },
    ]);
  });

  it("takes its client seed from those of the players, so that the server can't choose its dice", () => {
    const seedBeside = (clientSeed) => {
      const table = new TestGame();
      table.send({ type: "join", player: { playerId: "A", name: "A", clientSeed } });
      table.send({ type: "addBot" });
      return table.game.seats[1].clientSeed;
    };

    // printf 'A:luck\n' | sha256sum | cut -c1-32
    expect(seedBeside("luck")).toBe("3b0c17d2030c53a809731f70f9c20475");
    expect(seedBeside("more luck")).not.toBe(seedBeside("luck"));
  });

  it.each([
    ["NOT_IN_GAME", {}, 0, "B"],
    ["NOT_IN_GAME", {}, 1, BOT],
    ["GAME_FULL", {}, 4, "A"],
    ["JOIN_CLOSED", { mode: "turnBased", autoStartPlayers: 2 }, 1, "A"],
    ["NOT_INVITED", { invitedPlayerIds: ["A", "B"] }, 0, undefined],
    ["INVALID_REQUEST", { campaignId: "spring" }, 0, undefined],
  ])("is %s with %j and %i bots, asked by %s", (reason, setup, bots, playerId) => {
    expect(lobbyWithBots(bots, setup).send({ type: "addBot", playerId })).toBe(reason);
  });

  it("may prepare a table, which keeps a seat for a person and doesn't start without one", () => {
    const table = new TestGame({ autoStartPlayers: 2, quick: true });

    const outcomes = Array.from({ length: 5 }, () => table.send({ type: "addBot" }));
    expect(outcomes).toEqual(["OK", "OK", "OK", "OK", "NOT_ENOUGH_PLAYERS"]);
    table.tickAt(60_000);
    expect(table.send({ type: "start" })).toBe("NOT_ENOUGH_PLAYERS");

    table.join("A");
    expect(table.game.status).toBe("running");
  });

  it("lets nobody act under a bot's id, and takes no id that a person has", () => {
    const table = againstBots(1);
    expect([table.join(BOT), table.roll(BOT), table.leave(BOT)]).toEqual([
      "JOIN_CLOSED",
      "NOT_IN_GAME",
      "NOT_IN_GAME",
    ]);

    const other = new TestGame();
    other.join(BOT);
    other.send({ type: "addBot" });
    expect(other.game.seats[1].playerId).toBe("house-bot:2");
  });
});

describe("a bot", () => {
  it("moves after a pause, together with the other bots in lockstep", () => {
    const table = againstBots(2);
    table.now = 100;
    table.roll("A");
    expect(botsDueAt(table.game)).toBe(100 + PAUSE);

    table.tickAt(99 + PAUSE);
    expect(moves(table)).toEqual([1, 0, 0]);
    table.tickAt(100 + PAUSE);
    expect(moves(table)).toEqual([1, 1, 1]);

    table.tickAt(100 + 2 * PAUSE);
    expect(moves(table)).toEqual([1, 2, 2]);
    expect(botsDueAt(table.game)).toBeUndefined();
  });

  it("takes its own pause in a turn-based game, even one with no clock", () => {
    const table = againstBots(2, { mode: "turnBased", turnTimeoutMs: undefined });
    table.roll("A");

    table.tickAt(10 * PAUSE);
    expect(moves(table)).toEqual([1, 1, 0]);
    table.tickAt(11 * PAUSE);
    expect(moves(table)).toEqual([1, 1, 1]);
  });

  it("is never evicted, and the person after it gets a whole turn however late it moved", () => {
    const table = againstBots(1, { mode: "turnBased" });
    table.roll("A");
    expect(table.deadlineOf(BOT)).toBeUndefined();

    table.tickAt(10 * TIMEOUT);

    expect(table.states).toBe(`A:toRoll ${BOT}:waiting`);
    expect(table.deadlineOf("A")).toBe(11 * TIMEOUT);
  });

  it("catches up after joining late, while the others are frozen", () => {
    const table = TestGame.started(["A", "B"]);
    table.roll("A", "B", "A", "B");
    table.send({ type: "addBot", playerId: "B" });

    table.tickAt(PAUSE);
    expect(table.states).toBe(`A:frozen B:frozen ${BOT}:toRoll`);
    table.tickAt(2 * PAUSE);
    expect(table.states).toBe(`A:toRoll B:toRoll ${BOT}:toRoll`);
  });

  it("leaves when its seat's script has run out", () => {
    const table = againstBots(1, { scripts: [[1, 1], [1]] });
    table.roll("A");
    table.tickAt(PAUSE);
    table.tickAt(2 * PAUSE);

    expect(table.states).toBe(`A:toRoll ${BOT}:left`);
  });
});

describe("once the last person has gone", () => {
  it.each([
    ["a lobby ends", () => lobbyWithBots(2), (table) => table.leave("A")],
    ["a game ends on leaving", () => againstBots(2), (table) => table.leave("A")],
    ["a game ends on eviction", () => againstBots(2), (table) => table.tickAt(TIMEOUT + 1)],
  ])("%s", (_, setTable, go) => {
    const table = setTable();

    go(table);

    expect(table.game).toMatchObject({ status: "abandoned", abandonReason: "No player is left" });
    expect(botsDueAt(table.game)).toBeUndefined();
  });
});

describe("a bot's prize", () => {
  function played(scripts) {
    const table = againstBots(1, { ...LADDER_TO_THE_END, shortestMoves: 1, scripts });
    const mostCents = mostPayableCents(table.game, gameDice(SEED, STANDARD_RULES, scripts));
    table.roll("A");
    table.tickAt(PAUSE);
    return { game: table.game, mostCents };
  }

  it("goes to nobody, and the game closes at once", () => {
    const { game, mostCents } = played([[1], [3]]);

    expect(game).toMatchObject({ status: "finished", winnerIds: [BOT] });
    expect([isUnpaid(game), isClosed(game), mostCents]).toEqual([false, true, 0]);
  });

  it("takes nothing from a person who ties with it", () => {
    const { game, mostCents } = played([[3], [3]]);

    expect(game.winnerIds).toEqual(["A", BOT]);
    expect(prizeWinners(game)).toMatchObject([{ playerId: "A" }]);
    expect([isUnpaid(game), mostCents]).toEqual([true, 101_000]);
  });
});

describe("a campaign's quick game with bots_after", () => {
  const QUICK = { campaignId: "spring", quick: true, autoStartPlayers: 5, botsAfterMs: 30_000 };

  it("gives a lone player one bot, and then counts down", () => {
    const table = new TestGame(QUICK);
    table.tickAt(50_000);
    table.join("A");

    table.tickAt(79_999);
    expect(table.states).toBe("A:waiting");
    table.tickAt(80_000);
    expect(table.game.autoStartAt).toBe(90_000);
    table.tickAt(200_000);
    expect(table.states).toBe(`A:toRoll ${BOT}:toRoll`);
  });

  it("counts from when the player was last left alone", () => {
    const table = new TestGame(QUICK);
    table.join("A", "B");
    expect(botsDueAt(table.game)).toBeUndefined();

    table.now = 5000;
    table.leave("B");
    expect(botsDueAt(table.game)).toBe(35_000);
  });
});
