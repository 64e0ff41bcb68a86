import { createHash, createHmac } from "node:crypto";
import { applyEvent, playEagerly, proto, signUp } from "@ladders/client";
import { describe, expect, it } from "vitest";
import { sharedStack } from "../stack/index.js";
import {
  GAME_STATUS_ABANDONED,
  GAME_STATUS_FINISHED,
  kindOf,
  NAMES,
  onBoard,
  outcomeOf,
  SEAT_STATE_EVICTED,
  SEAT_STATE_FROZEN,
  SEAT_STATE_TO_ROLL,
  SEAT_STATE_WAITING,
  SEAT_STATE_WON,
  setTable,
  shortPayingGame,
  withClock,
  withDice,
} from "../support/table.js";

const stack = sharedStack();

describe("a standard game", () => {
  it("takes five eager guests from the first join to the winner's wallet", async () => {
    const guests = await Promise.all(NAMES.map((name) => signUp(stack.connect(), name)));
    const { game: lobby } = await guests[0].game.createGame({ autoStartPlayers: 5 });
    expect(lobby).toMatchObject({
      paysPrizes: true,
      practiceReason: "",
      turnTimeout: { seconds: 120 },
      seats: [],
    });

    const views = await Promise.all(
      guests.map(async (guest) => playEagerly(guest, (await guest.game.joinGame({ gameId: lobby.id })).game)),
    );

    const { game } = await stack.anonymous.game.getGame({ gameId: lobby.id });
    for (const view of views) expect(view).toEqual({ ...game, serverTime: view.serverTime });
    expect(game.status).toBe(GAME_STATUS_FINISHED);
    expect(game.payouts.map(({ playerId }) => playerId).sort()).toEqual([...game.winnerIds].sort());

    const [payout] = game.payouts;
    const bumperCents = [100_000, 75_000, 50_000, 25_000, 10_000, 5000][game.round - game.shortestMoves] ?? 0;
    const wallet = await guests
      .find(({ playerId }) => playerId === payout.playerId)
      .prize.getWallet({ currency: "PLAY" });
    expect(wallet).toMatchObject({ balanceCents: 1000 + bumperCents, wins: 1 });
  });

  it("pays tied winners in full, after the others have had the same number of moves", async () => {
    const table = await setTable(stack, { seats: 3, ...shortPayingGame([6, 6], [6, 6], [1, 1]) });
    const [ann, ben, cleo] = table.players;
    await table.playRound();

    expect(await table.roll(ann)).toMatchObject({ seatState: SEAT_STATE_WON });
    expect(await outcomeOf(table.roll(ann))).toBe("WAITING_FOR_PLAYERS");
    await table.roll(ben);
    expect(await table.roll(cleo)).toMatchObject({
      seatState: SEAT_STATE_WAITING,
      gameStatus: GAME_STATUS_FINISHED,
    });

    expect((await table.allEvents()).slice(-2).map(kindOf)).toEqual(["gameFinished", "prizesPaid"]);
    const wallets = await Promise.all(
      table.players.map((player) => player.prize.getWallet({ currency: "PLAY" })),
    );
    expect(wallets.map(({ balanceCents }) => balanceCents)).toEqual([101_000, 101_000, 0]);
  });

  it("sums the wallet of a player who wins 50 games at once", async () => {
    const [operator, ann, ben] = await Promise.all([stack.operator(), stack.newPlayer(), stack.newPlayer()]);

    await Promise.all(
      Array.from({ length: 50 }, async () => {
        const { game } = await operator.game.createGame({
          ...shortPayingGame([6, 6], [1, 1]),
          autoStartPlayers: 2,
        });
        for (const player of [ann, ben]) await player.game.joinGame({ gameId: game.id });
        await Promise.all([playEagerly(ann, game.id), playEagerly(ben, game.id)]);
      }),
    );

    expect(await ann.prize.getWallet({ currency: "PLAY" })).toMatchObject({
      balanceCents: 50 * 101_000,
      wins: 50,
    });
  });
});

describe("the barrier", () => {
  it("names the players who have yet to move", async () => {
    const table = await setTable(stack, { seats: 3 });
    await table.roll(table.players[0]);

    await expect(table.roll(table.players[0])).rejects.toMatchObject({
      code: 9,
      message: "WAITING_FOR_PLAYERS: Ben and Cleo have yet to play move 1",
    });
  });

  it("freezes the others while a newcomer catches up", async () => {
    const table = await setTable(stack);
    await table.playRound();
    await table.playRound();

    const cleo = await table.seat("Cleo");
    expect(await table.states()).toEqual([SEAT_STATE_FROZEN, SEAT_STATE_FROZEN, SEAT_STATE_TO_ROLL]);
    expect(await outcomeOf(table.roll(table.players[0]))).toBe("WAITING_FOR_PLAYERS");

    await table.roll(cleo);
    await table.roll(cleo);
    expect(await table.states()).toEqual([SEAT_STATE_TO_ROLL, SEAT_STATE_TO_ROLL, SEAT_STATE_TO_ROLL]);

    await table.roll(cleo);
    expect(await outcomeOf(table.seat("Dev"))).toBe("JOIN_CLOSED");
  });

  it.each(["a round", "a catch-up"])(
    "opens at once when the last pending player of %s leaves",
    async (during) => {
      const table = await setTable(stack);
      const [ann, ben] = table.players;
      await table.playRound(during === "a round" ? [ann] : [ann, ben]);
      const pending = during === "a round" ? ben : await table.seat("Cleo");

      const parked = table.roll(ann, 2, { wait: true });
      await pending.game.leaveGame({ gameId: table.gameId });

      expect((await parked).move.moveNumber).toBe(2);
    },
  );

  it("takes a turn-based game one player at a time, and ends it with the first arrival", async () => {
    const mode = proto.GameMode.GAME_MODE_TURN_BASED;
    const table = await setTable(stack, { mode, ...onBoard({ size: 12 }), ...withDice([6, 6], [6, 6]) });
    const [ann, ben] = table.players;

    expect(await outcomeOf(table.roll(ben))).toBe("WAITING_FOR_PLAYERS");
    expect(await outcomeOf(table.seat("Cleo"))).toBe("JOIN_CLOSED");
    for (const player of [ann, ben, ann]) await table.roll(player);

    expect(await table.read()).toMatchObject({ status: GAME_STATUS_FINISHED, winnerIds: [ann.playerId] });
  });
});

describe("moves", () => {
  it("leave a piece on 97 that rolls a 4", async () => {
    const table = await setTable(stack, { ...onBoard({ startCell: 97 }), ...withDice([4]) });

    expect(await table.roll(table.players[0])).toMatchObject({
      move: { fromCell: 97, roll: 4, toCell: 97 },
      seatState: SEAT_STATE_WAITING,
    });
  });

  it("win by a ladder to the final cell", async () => {
    const table = await setTable(stack, {
      ...onBoard({ ladders: [{ bottom: 3, top: 100 }] }),
      ...withDice([3]),
    });

    expect(await table.roll(table.players[0])).toMatchObject({
      move: { landedCell: 3, toCell: 100, jumps: [{ fromCell: 3, toCell: 100 }] },
      seatState: SEAT_STATE_WON,
    });
  });

  it("stop, and change nothing, when a dice script has run out", async () => {
    const table = await setTable(stack, withDice([1]));
    await table.playRound();
    const { sequence } = await table.read();

    expect(await outcomeOf(table.roll(table.players[0]))).toBe("DICE_SCRIPT_EXHAUSTED");
    expect((await table.read()).sequence).toBe(sequence);
  });
});

describe("the clock", () => {
  it("evicts two idle players together, at their first deadline, with nobody calling", async () => {
    const table = await setTable(stack, withClock(100));

    const events = await table.allEvents();
    const [started, first, second] = events.slice(-4);
    expect(events.slice(-3).map(kindOf)).toEqual(["playerEvicted", "playerEvicted", "gameAbandoned"]);
    expect(first.time).toEqual(second.time);
    expect(first.time - started.time).toBeGreaterThan(100);

    expect(await table.read()).toMatchObject({ status: GAME_STATUS_ABANDONED, winnerIds: [] });
    expect(await outcomeOf(table.roll(table.players[0]))).toBe("PLAYER_EVICTED");
  });

  it("spares a player who can only wait, and lets them play on alone", async () => {
    const table = await setTable(stack, { start: false, ...withClock(3000), ...shortPayingGame([6, 6]) });
    const playing = playEagerly(table.players[0], table.gameId);
    await table.operator.game.startGame({ gameId: table.gameId });

    const { seats, payouts } = await playing;
    expect(seats.map(({ state }) => state)).toEqual([SEAT_STATE_WON, SEAT_STATE_EVICTED]);
    expect(payouts).toMatchObject([{ name: "Ann", totalCents: 101_000 }]);
  });
});

describe("the dice", () => {
  it("come from a seed that nothing shows before the end, and not from its hash", async () => {
    const table = await setTable(stack);
    const responses = [await table.read()];
    for (let round = 0; round < 10; round++) responses.push(await table.playRound(), await table.read());
    await table.operator.game.cancelGame({ gameId: table.gameId });

    const events = await table.allEvents();
    const { diceSeed, diceCommitment, seats } = events.reduce(applyEvent, undefined);
    expect(createHash("sha256").update(diceSeed, "hex").digest("hex")).toBe(diceCommitment);
    expect(JSON.stringify([responses, events.slice(0, -1)])).not.toContain(diceSeed);

    const moves = events.filter((event) => kindOf(event) === "moved").map(({ event }) => event.value);
    const diceBy = (key) =>
      moves.map(({ playerId, moveNumber }) => {
        const { clientSeed } = seats.find((seat) => seat.playerId === playerId);
        const bytes = createHmac("sha256", Buffer.from(key, "hex"))
          .update(`${playerId}:${moveNumber}:0:${clientSeed}`)
          .digest();
        return (bytes.find((byte) => byte < 252) % 6) + 1;
      });
    expect(moves.map(({ roll }) => roll)).toEqual(diceBy(diceSeed));
    expect(moves.map(({ roll }) => roll)).not.toEqual(diceBy(diceCommitment));
  });
});
