// A release's client and command against today's server.
import { beforeAll, describe, expect, it, onTestFinished } from "vitest";
import { type DedicatedStack, runLadders, startStack, temporaryFolder } from "../stack/index.js";
import { collect, kindOf, onBoard, setTable, shortPayingGame, withDice } from "../support/table.js";
import { loadReleases } from "./releases.js";

let stack: DedicatedStack;
beforeAll(async () => {
  stack = await startStack();
  return stack.stop;
});

describe.each(await loadReleases())("release $version", ({ program, client, webClient }) => {
  function connect() {
    const connection = client.connect(stack.addresses);
    onTestFinished(() => connection.close());
    return connection;
  }

  it("has a client that plays a standard game to its payout, and verifies it", async () => {
    const anonymous = connect();
    const players = await Promise.all(["Ada", "Ben", "Cleo"].map((name) => client.signUp(anonymous, name)));
    const gameId = (await players[0].game.createGame({ autoStartPlayers: 3 })).game.id;
    const following = collect(client.followGame(anonymous, gameId));

    for (const player of players) await player.game.joinGame({ gameId });
    const [ended] = await Promise.all(players.map((player) => client.playEagerly(player, gameId)));

    const [{ playerId, totalCents }] = ended.payouts;
    const winner = players.find((player) => player.playerId === playerId);
    expect(await winner.prize.getWallet({})).toMatchObject({ balanceCents: totalCents, wins: 1 });
    expect((await following).at(-1).game.seats).toEqual(ended.seats);
    expect(client.verifyRecord(await client.fetchRecord(anonymous, gameId))).toMatchObject({ valid: true });
  });

  it("has a client that plays and follows moves of several throws, with every piece in its place", async () => {
    const { gameId, players, read } = await setTable(stack, {
      ...onBoard({ size: 30, ladders: [{ bottom: 12, top: 20 }] }),
      ...withDice([6, 6, 1, 6, 3], [6, 2, 1]),
      rules: { rollAgain: true },
    });
    const anonymous = connect();
    const following = collect(client.followGame(anonymous, (await anonymous.game.getGame({ gameId })).game));

    await Promise.all(players.map(({ token }) => client.playEagerly(anonymous.withToken(token), gameId)));

    const updates = await following;
    const cellsOf = (seat) => [...new Set(updates.map(({ game }) => game.seats[seat].cell))];
    expect([cellsOf(0), cellsOf(1)]).toEqual([
      [0, 21, 30],
      [0, 8, 9],
    ]);
    expect((await read()).seats).toMatchObject(updates.at(-1).game.seats);
  });

  it("has a client that plays a paying game to its end, although a bot wins it and nobody is paid", async () => {
    const { gameId, players } = await setTable(stack, {
      ...shortPayingGame([1, 1], [6, 6]),
      seats: 1,
      start: false,
      autoStartPlayers: 2,
    });
    await players[0].game.addBot({ gameId });

    const ended = await client.playEagerly(connect().withToken(players[0].token), gameId);

    expect(ended).toMatchObject({ winnerIds: [ended.seats[1].playerId], payouts: [] });
  });

  it("has a client that is told why it is refused", async () => {
    const { gameId, players } = await setTable(stack);
    const anonymous = connect();
    const ann = anonymous.withToken(players[0].token);
    await ann.game.roll({ gameId, moveNumber: 1 });

    const calls = {
      WAITING_FOR_PLAYERS: () => ann.game.roll({ gameId, moveNumber: 2 }),
      WRONG_MOVE_NUMBER: () => ann.game.roll({ gameId, moveNumber: 9 }),
      GAME_NOT_FOUND: () => anonymous.game.getGame({ gameId: "missing" }),
      INVALID_REQUEST: () => ann.game.createGame({ autoStartPlayers: 9 }),
      INVALID_BOARD: () => anonymous.board.solveBoard({ board: { snakes: [{ head: 5, tail: 9 }] } }),
      TOKEN_MISSING: () => anonymous.prize.getWallet({}),
      NOT_ALLOWED: () => ann.prize.auditLedger({}),
    };
    for (const [reason, call] of Object.entries(calls))
      await expect(call()).rejects.toMatchObject({ reason });
  });

  it("has a web client that plays through the gateway", async () => {
    const { gameId, players } = await setTable(stack, shortPayingGame([6, 6], [1, 1]));
    const anonymous = webClient.connectWeb(stack.webUrl);

    for (const moveNumber of [1, 2])
      for (const { token } of players) await anonymous.withToken(token).game.roll({ gameId, moveNumber });

    expect(kindOf((await collect(webClient.watchGame(anonymous, gameId))).at(-1))).toBe("prizesPaid");
  });

  it("has a command that plays, and whose guest and record today's command takes over", async () => {
    const env = { XDG_CONFIG_HOME: temporaryFolder() };
    const ladders = (...args) => stack.ladders(args, { program, env });
    const table = await setTable(stack, {
      ...shortPayingGame([1, 1], [6, 6]),
      seats: 1,
      start: false,
      autoStartPlayers: 2,
    });
    const { gameId } = table;

    const [joined] = await Promise.all([
      ladders("join", gameId, "--name", "Zoë", "--auto"),
      client.playEagerly(connect().withToken(table.players[0].token), gameId),
    ]);
    const [wallet, todaysWallet, record, todaysRecord] = await Promise.all([
      ladders("wallet", "--json"),
      stack.ladders(["wallet", "--json"], { env }),
      ladders("export", gameId),
      stack.ladders(["export", gameId]),
    ]);
    const verdicts = await Promise.all([
      runLadders(["verify", "-"], { input: record.stdout }),
      runLadders(["verify", "-"], { input: todaysRecord.stdout, program }),
    ]);

    expect(joined).toMatchObject({ code: 0, stdout: expect.stringContaining("Zoë is paid $1,010") });
    expect(JSON.parse(wallet.stdout)).toMatchObject({ balanceCents: 101_000 });
    expect(JSON.parse(todaysWallet.stdout)).toMatchObject(JSON.parse(wallet.stdout));
    expect(verdicts).toMatchObject(Array(2).fill({ code: 0, stdout: expect.stringContaining("checks out") }));
  });

  it("has operator's commands that work, and print what today's do", async () => {
    const { gameId } = await setTable(stack);
    const load = await stack.ladders(["load", "--games", "2", "--pay-prizes", "--unary", "--json"], {
      program,
    });
    const cancel = await stack.ladders(["cancel", gameId], { program });
    expect([load, cancel]).toMatchObject([{ code: 0 }, { code: 0 }]);

    const onBoth = (...args) => Promise.all([stack.ladders(args, { program }), stack.ladders(args)]);
    for (const command of ["audit", "leaderboard"]) {
      const [released, todays] = await onBoth(command, "--json");
      expect(released.code).toBe(0);
      expect(JSON.parse(todays.stdout)).toMatchObject(JSON.parse(released.stdout));
    }

    // Later releases may add columns, at the end.
    const [released, todays] = (await onBoth("ledger", "--csv")).map(({ stdout }) =>
      stdout.trim().split("\n"),
    );
    expect(released.length).toBeGreaterThan(2);
    expect(todays.map((line, index) => line.slice(0, released[index]?.length))).toEqual(released);
  });
});
