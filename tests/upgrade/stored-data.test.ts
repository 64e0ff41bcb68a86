// A release fills a Redis and stops. Today's code then takes its place.
import { type LaddersClient, parseRecord, playEagerly, proto, verifyRecord } from "@ladders/client";
import { beforeAll, describe, expect, it } from "vitest";
import { type DedicatedStack, startStack } from "../stack/index.js";
import {
  GAME_STATUS_FINISHED,
  GAME_STATUS_LOBBY,
  GAME_STATUS_RUNNING,
  kindOf,
  outcomeOf,
  SEAT_STATE_FROZEN,
  setTable,
  shortPayingGame,
  withClock,
} from "../support/table.js";
import {
  expectValidRecord,
  LEDGER_ENTRY_KIND_CORRECTION,
  LEDGER_ENTRY_KIND_WITHDRAWAL,
  LONG_BOARD,
  playRounds,
  ROUNDS_PER_CHECKPOINT,
  recordOutage,
  SHORT_GAME_CENTS,
  winShortGame,
} from "./games.js";
import { loadReleases } from "./releases.js";

const STANDARD_GAME = { boardSource: undefined };
const ENDED = ["paid", "standard", "tied", "practice", "evicted", "cancelled", "longEnded", "refused"];
const LIVE = ["lobby", "running", "catchingUp", "turnBased", "long"];

/** A game in each state that can last, and between them every kind of event. */
async function storeGames(stack) {
  const tables = {
    evicted: await setTable(stack, withClock(100)),
    paid: await winShortGame(stack),
    standard: await setTable(stack, { ...STANDARD_GAME, seats: 5 }),
    tied: await setTable(stack, shortPayingGame([6, 6], [6, 6])),
    practice: await setTable(stack, { ...shortPayingGame([6, 6], [1, 1]), payPrizes: false, unlisted: true }),
    cancelled: await setTable(stack, { start: false }),
    refused: await setTable(stack, shortPayingGame([6, 6], [1, 1])),
    longEnded: await setTable(stack, LONG_BOARD),
    lobby: await setTable(stack, { ...STANDARD_GAME, seats: 1, start: false, autoStartPlayers: 2 }),
    running: await setTable(stack, { ...STANDARD_GAME, seats: 3 }),
    catchingUp: await setTable(stack, shortPayingGame([1, 1, 1], [1, 1, 1], [4, 4, 4])),
    turnBased: await setTable(stack, {
      mode: proto.GameMode.GAME_MODE_TURN_BASED,
      rules: { diceCount: 2, diceFaces: 4, overshoot: proto.Overshoot.OVERSHOOT_BOUNCE },
    }),
    long: await setTable(stack, LONG_BOARD),
  };
  const { standard, tied, practice, cancelled, refused, longEnded, running, catchingUp, turnBased, long } =
    tables;

  const otherWinners = [{ playerId: "somebody-else", name: "Zoë", moves: 9 }];
  const { prize } = await stack.service();
  await prize.settleGame({ gameId: refused.gameId, shortestMoves: 2, winners: otherWinners });

  await Promise.all([
    playToEnd(standard),
    ...[tied, practice, refused, catchingUp].map((table) => playRounds(table, 2)),
    ...[long, longEnded].map((table) => playRounds(table, ROUNDS_PER_CHECKPOINT)),
    running.roll(running.players[0]),
    running.players[2].game.leaveGame({ gameId: running.gameId }),
    turnBased.roll(turnBased.players[0]),
  ]);
  catchingUp.players.push(await catchingUp.seat("Latecomer"));
  for (const { operator, gameId } of [cancelled, longEnded])
    await operator.game.cancelGame({ gameId, reason: "Closed for the night" });

  await recordOutage(stack, running);

  await Promise.all(ENDED.map((name) => tables[name].allEvents()));
  return tables;
}

function playToEnd({ players, gameId }) {
  return Promise.all(players.map((player) => playEagerly(player, gameId)));
}

/** Withdrawals and corrections, with the answers that they got. */
async function adjustWallet(operator, playerId: string) {
  const requests = [
    {
      requestId: "out-1",
      playerId,
      kind: LEDGER_ENTRY_KIND_WITHDRAWAL,
      cents: -250,
      note: 'to "Zoë", by post',
    },
    { requestId: "fix-1", playerId, kind: LEDGER_ENTRY_KIND_CORRECTION, cents: 70 },
    { requestId: "fix-2", playerId, kind: LEDGER_ENTRY_KIND_CORRECTION, cents: -20 },
  ];
  const adjustments = [];
  for (const request of requests)
    adjustments.push({ request, ...(await operator.prize.adjustWallet(request)) });
  return adjustments;
}

async function readMoney({ prize }) {
  const ledger = await prize.listLedgerEntries({});
  const owners = [...new Set(ledger.entries.map(({ playerId }) => playerId))];

  return {
    ledger,
    wallets: await Promise.all(owners.map((playerId) => prize.getWallet({ playerId }))),
    payouts: await Promise.all(owners.map((playerId) => prize.listPayouts({ playerId }))),
    // Release 1.0 gave equal totals different ranks.
    leaderboard: (await prize.getLeaderboard({})).entries.map(({ rank: _, ...entry }) => entry),
    audit: await prize.auditLedger({}),
  };
}

async function readGame({ watchGame }, reader, { gameId }) {
  const { game } = await reader.game.getGame({ gameId });
  const events = [];
  for await (const event of watchGame(reader, gameId)) {
    if (events.push(event) === game.sequence) break;
  }
  return { game, events };
}

/** Every list, as the names of those of its games that are in `tables`. */
async function readLists(reader, tables) {
  const names = Object.keys(tables);
  const requests = [
    {},
    { unpaid: true },
    ...[GAME_STATUS_LOBBY, GAME_STATUS_RUNNING, GAME_STATUS_FINISHED].map((status) => ({ status })),
    ...names.map((name) => ({ playerId: tables[name].players[0].playerId })),
  ];

  const pages = await Promise.all(requests.map((request) => reader.game.listGames(request)));
  return pages.map(({ games }) =>
    games.flatMap(({ id }) => names.filter((name) => tables[name].gameId === id)),
  );
}

describe.each(await loadReleases())(
  "on the data of release $version, today's code",
  ({ program, client }) => {
    let stack: DedicatedStack;
    let operator: LaddersClient;
    let reader: LaddersClient;
    let tables: Awaited<ReturnType<typeof storeGames>>;
    const pending = {};
    const after = {};
    const before = { games: {}, records: {} };

    beforeAll(async () => {
      stack = await startStack({ program, replicas: { web: 0 } });
      operator = await stack.operator();
      // The release's client reads both before and after, since it passes over fields that have been added.
      reader = client.connect({ ...stack.addresses, token: operator.token });
      return () => Promise.all([reader.close(), stack.stop()]);
    });

    beforeAll(async function fillRedis() {
      tables = await storeGames(stack);
      before.guest = await stack.anonymous.game.createPlayer({ name: "Zoë 🎲" });
      before.created = await operator.game.createGame({ requestId: "game-1" });
      before.adjustments = await adjustWallet(operator, tables.paid.players[0].playerId);

      for (const name of [...ENDED, ...LIVE])
        before.games[name] = await readGame(client, reader, tables[name]);
      for (const name of ENDED)
        before.records[name] = client.formatRecord(await client.fetchRecord(reader, tables[name].gameId));
      before.lists = await readLists(reader, tables);
      before.money = await readMoney(reader);
    });

    beforeAll(async function upgradeWithWorkPending() {
      const [board, prize, game] = ["board", "prize", "game"].map((name) => stack.processes[name][0]);
      await prize.stop();
      pending.unpaid = await winShortGame(stack);
      pending.quickPlayers = [await stack.newPlayer(), await stack.newPlayer()];
      for (const player of pending.quickPlayers) pending.quick = (await player.game.quickJoin({})).game;
      pending.idle = await setTable(stack, withClock(3000));
      await game.stop();

      for (const each of [board, prize, game]) each.program = undefined;
      await Promise.all([board.restart(), prize.start()]);
      after.money = await readMoney(reader);
      await game.start();
    });

    it("was left every kind of event, and a checkpoint", () => {
      const kinds = Object.values(before.games).flatMap(({ events }) => events.map(kindOf));

      expect(new Set(kinds).size).toBeGreaterThanOrEqual(11);
      expect(before.games.long.game.sequence).toBeGreaterThan(256);
    });

    it.each([...ENDED, ...LIVE])("shows the %s game and its events as they were", async (name) => {
      const was = before.games[name];
      const { game, events } = await readGame(client, reader, tables[name]);

      // On a slow machine the upgrade is an outage, which moves deadlines.
      const extensions = events
        .slice(was.events.length)
        .filter((event) => kindOf(event) === "deadlinesExtended");
      expect(events).toEqual([...was.events, ...extensions]);
      expect(game).toEqual({
        ...extensions.reduce(client.applyEvent, was.game),
        serverTime: game.serverTime,
      });
    });

    it("lists the same games", async () => {
      expect(before.lists.slice(1, 3)).toEqual([["refused"], ["lobby"]]);
      expect(await readLists(reader, tables)).toEqual(before.lists);
    });

    it("lists the unlisted games, of which the release kept no list", async () => {
      const { games } = await operator.game.listGames({ unlisted: true });

      expect(games.map(({ id }) => id)).toEqual([tables.practice.gameId]);
    });

    it("shows the same ledger, wallets, payouts and leaderboard", () => {
      expect(before.money.audit).toMatchObject({ balanced: true, withdrawnCents: 250, correctedCents: 50 });
      expect(after.money).toEqual(before.money);
    });

    it.each(ENDED)("verifies the record of the %s game", (name) => {
      const record = parseRecord(before.records[name]);

      expect(record.events).toMatchObject(before.games[name].events);
      expect(verifyRecord(record)).toMatchObject({ valid: true });
    });

    it("accepts a guest's token, and renews it", async () => {
      const renewed = await stack.anonymous.withToken(before.guest.token).game.refreshToken({});

      expect(renewed.player).toEqual(before.guest.player);
    });

    it("answers repeated requests as the release did, and does nothing twice", async () => {
      const [{ request: withdrawal }] = before.adjustments;
      const { gameId, players, roll } = tables.paid;
      const { payouts, prizeTable, shortestMoves } = before.games.paid.game;
      const settlement = { gameId, shortestMoves, prizeTable, winners: payouts };

      expect((await operator.game.createGame({ requestId: "game-1" })).game.id).toBe(before.created.game.id);
      for (const { request, entry } of before.adjustments)
        expect(await operator.prize.adjustWallet(request)).toMatchObject({ entry });
      expect(await (await stack.service()).prize.settleGame(settlement)).toMatchObject({ payouts });
      expect((await roll(players[0], 2)).move).toMatchObject({ dice: [6], toCell: 12 });

      expect(await outcomeOf(operator.game.createGame({ requestId: "game-1", unlisted: true }))).toBe(
        "REQUEST_ID_REUSED",
      );
      expect(await outcomeOf(operator.prize.adjustWallet({ ...withdrawal, cents: -1 }))).toBe(
        "REQUEST_ID_REUSED",
      );
      expect(await players[0].prize.getWallet({})).toMatchObject({
        balanceCents: SHORT_GAME_CENTS - 200,
        wins: 1,
      });
    });

    it("starts the lobby, and plays the running games to their end with the dice that were promised", async () => {
      const { lobby, running, turnBased } = tables;
      lobby.players.push(await lobby.seat("Ben"));
      running.players.pop();

      for (const table of [lobby, running, turnBased]) {
        await playToEnd(table);
        expect((await table.read()).status).toBe(GAME_STATUS_FINISHED);
        await expectValidRecord(stack, table);
      }
    });

    it("lets the latecomer catch up, and pays them", async () => {
      const table = tables.catchingUp;
      expect((await table.states()).slice(0, 2)).toEqual([SEAT_STATE_FROZEN, SEAT_STATE_FROZEN]);

      await playToEnd(table);

      expect(await table.players[2].prize.getWallet({})).toMatchObject({ balanceCents: 76_000, wins: 1 });
      await expectValidRecord(stack, table);
    });

    it("plays the long game on from its checkpoint, and finds its early moves", async () => {
      const table = tables.long;
      const first = before.games.long.events.find((event) => kindOf(event) === "moved").event.value;
      const mover = table.players.find(({ playerId }) => playerId === first.playerId);

      await playRounds(table, 3);
      expect((await table.roll(mover, 1)).move).toMatchObject(first);

      await operator.game.cancelGame({ gameId: table.gameId });
      await expectValidRecord(stack, table);
    });

    it("pays the game that was unpaid, once", async () => {
      const { players } = pending.unpaid;
      await expectValidRecord(stack, pending.unpaid);

      expect(await players[0].prize.getWallet({})).toMatchObject({ balanceCents: SHORT_GAME_CENTS, wins: 1 });
      expect(await operator.prize.auditLedger({})).toMatchObject({ balanced: true, faults: [] });
    });

    it("evicts the players whose clocks were running", async () => {
      const kinds = (await pending.idle.allEvents()).map(kindOf);

      expect(kinds.slice(-3)).toEqual(["playerEvicted", "playerEvicted", "gameAbandoned"]);
    });

    it("starts the quick game that was counting down, and knows who is in it", async () => {
      for await (const event of client.watchGame(reader, pending.quick.id))
        if (kindOf(event) === "gameStarted") break;

      const { game } = await pending.quickPlayers[0].game.quickJoin({});
      expect(game).toMatchObject({ id: pending.quick.id, status: GAME_STATUS_RUNNING });
    });
  },
);
