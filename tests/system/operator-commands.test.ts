import { readdirSync } from "node:fs";
import { proto } from "@ladders/client";
import { afterAll, beforeAll, expect, onTestFinished, test } from "vitest";
import { type DedicatedStack, startStack, temporaryFolder } from "../stack/index.js";
import { openRedis } from "../support/open-redis.js";
import { setTable, shortPayingGame } from "../support/table.js";

let stack: DedicatedStack;

beforeAll(async () => {
  stack = await startStack({ replicas: { web: 0 }, env: { LADDERS_MAX_PAGE_SIZE: "2" } });
  const winners = [
    { playerId: "ada", name: "=1+1", moves: 20 },
    { playerId: "ben", name: 'Ben "B", jr', moves: 20 },
  ];
  await (await stack.service()).prize.settleGame({ gameId: "g1", shortestMoves: 7, winners });

  const kind = proto.LedgerEntryKind.LEDGER_ENTRY_KIND_WITHDRAWAL;
  await (await stack.operator()).prize.adjustWallet({
    requestId: "r1",
    playerId: "ada",
    kind,
    cents: -250,
    note: "@home",
  });
});
afterAll(() => stack.stop());

const withoutTimes = ({ stdout }) => stdout.replace(/\d{4}-[\d-]+[T ][\d:.]+Z?/g, "TIME").split("\n");

test("the ledger's CSV has every page, holds no formula, and can be resumed", async () => {
  const lines = withoutTimes(await stack.ladders(["ledger", "--csv"]));

  expect(lines).toEqual([
    "sequence,time,kind,player_id,name,cents,balance_cents,game_id,request_id,operator_id,note",
    `1,TIME,PAYOUT,ada,"'=1+1",1000,1000,g1,,,`,
    `2,TIME,PAYOUT,ben,"Ben ""B"", jr",1000,1000,g1,,,`,
    `3,TIME,WITHDRAWAL,ada,,-250,750,,r1,test-operator,"'@home"`,
    "",
  ]);
  expect(withoutTimes(await stack.ladders(["ledger", "--csv", "--after", "2"]))).toEqual(lines.slice(3));
});

test("the ledger is also printed as text and as JSON", async () => {
  const text = await stack.ladders(["ledger"]);
  const json = await stack.ladders(["ledger", "--json", "--after", "2"]);

  expect(text.stdout).toMatch(/^ +3 .* WITHDRAWAL +-\$2\.50 +\$7\.50 +ada \(by test-operator: @home\)$/m);
  expect(JSON.parse(json.stdout)).toMatchObject({
    kind: "LEDGER_ENTRY_KIND_WITHDRAWAL",
    cents: -250,
    note: "@home",
  });
});

test("the audit passes honest books, and fails once a balance has been changed", async () => {
  const redis = openRedis(stack);
  const change = (cents) => redis.hincrby("ladders:{ledger}:balances", "ben", cents);
  const honest = await stack.ladders(["audit"]);

  await change(1);
  onTestFinished(() => change(-1).finally(() => redis.disconnect()));
  const tampered = await stack.ladders(["audit"]);

  expect(honest.code).toBe(0);
  expect(honest.stdout).toMatch(
    /^The books balance: 3 entries in 2 wallets.*In wallets +\$17\.50\nNo finished game is unpaid/s,
  );
  expect(tampered).toMatchObject({
    code: 1,
    stdout: expect.stringContaining('The balance of "ben" is 1001'),
  });
});

test("cancel abandons a game in the name of the token's subject, and is not for players", async () => {
  const player = await stack.newPlayer();
  const { game } = await player.game.createGame({});
  const cancelAs = ({ token }) =>
    stack.ladders(["cancel", game.id, "--reason", "Closed"], { env: { LADDERS_TOKEN: token } });

  expect(await cancelAs(player)).toMatchObject({ code: 1, stderr: expect.stringContaining("NOT_ALLOWED") });
  expect(await cancelAs(await stack.operator())).toMatchObject({
    code: 0,
    stdout: `Game ${game.id} is abandoned: Closed\n`,
  });
  expect((await stack.ladders(["export", game.id])).stdout).toContain('"cancelledBy":"test-operator"');
});

test.each(["audit", "ledger", "cancel g1"])(
  "%s asks for a token or a secret, and makes none up",
  async (line) => {
    const env = { LADDERS_TOKEN_SECRET: "", LADDERS_DATA_DIR: temporaryFolder() };
    const result = await stack.ladders(line.split(" "), { env });

    expect(result).toMatchObject({ code: 2, stderr: expect.stringContaining("Set LADDERS_TOKEN") });
    expect(readdirSync(env.LADDERS_DATA_DIR)).toEqual([]);
  },
);

test("the audit lists a finished game that prize-service refused to pay, and fails", async () => {
  const [ada, ben] = [await stack.newPlayer("Ada"), await stack.newPlayer("Ben")];
  const options = {
    boardSource: { $case: "board", value: { size: 6 } },
    diceScripts: [{ dice: [6] }, { dice: [1] }],
    autoStartPlayers: 2,
    payPrizes: true,
  };
  const gameId = (await (await stack.operator()).game.createGame(options)).game.id;
  const winners = [{ playerId: "cleo", name: "Cleo", moves: 1 }];
  await (await stack.service()).prize.settleGame({ gameId, shortestMoves: 1, winners });

  for (const player of [ada, ben]) await player.game.joinGame({ gameId });
  for (const player of [ada, ben]) await player.game.roll({ gameId, moveNumber: 1 });
  await expect.poll(async () => (await ada.game.getGame({ gameId })).game.settlementFailure).not.toBe("");
  const { code, stdout } = await stack.ladders(["audit", "--json"]);

  expect(code).toBe(1);
  expect(JSON.parse(stdout)).toMatchObject({
    balanced: true,
    unpaidGames: [
      { id: gameId, winnerIds: [ada.playerId], settlementFailure: expect.stringContaining("other winners") },
    ],
  });
});

test("the audit lists unpaid games while prize-service is away, and fails", async () => {
  const table = await setTable(stack, shortPayingGame([6, 6], [1, 1]));
  const [prize] = stack.processes.prize;
  await prize.stop();
  onTestFinished(() => prize.restart());
  await table.playRound();
  await table.playRound();

  expect(await stack.ladders(["audit"])).toMatchObject({
    code: 1,
    stdout: expect.stringContaining(`${table.gameId}  waiting for prize-service`),
    stderr: expect.stringContaining("can't reach prize-service"),
  });
});
