import { readdirSync } from "node:fs";
import { join } from "node:path";
import { playEagerly, proto, watchGame } from "@ladders/client";
import { readSheet } from "read-excel-file/node";
import { afterAll, beforeAll, expect, onTestFinished, test } from "vitest";
import { type DedicatedStack, LaddersProcess, startStack, temporaryFolder } from "../stack/index.js";
import { openCampaign } from "../support/campaign.js";
import { openRedis } from "../support/open-redis.js";
import { collect, setTable, shortPayingGame } from "../support/table.js";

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
    "sequence,time,kind,player_id,name,cents,balance_cents,game_id,request_id,operator_id,note,campaign_id,currency,prize_id,prize_cents,code",
    `1,TIME,PAYOUT,ada,"'=1+1",1000,1000,g1,,,,,PLAY,,,`,
    `2,TIME,PAYOUT,ben,"Ben ""B"", jr",1000,1000,g1,,,,,PLAY,,,`,
    `3,TIME,WITHDRAWAL,ada,,-250,750,,r1,test-operator,"'@home",,PLAY,,,`,
    "",
  ]);
  expect(withoutTimes(await stack.ladders(["ledger", "--csv", "--after", "2"]))).toEqual(lines.slice(3));
});

test("the ledger's CSV for a spreadsheet has a byte order mark only at its start", async () => {
  const lines = withoutTimes(await stack.ladders(["ledger", "--csv", "--spreadsheet"]));

  expect(lines).toEqual([
    "\ufeffsequence,time,kind,player_id,name,cents,balance_cents,game_id,request_id,operator_id,note,campaign_id,currency,prize_id,prize_cents,code",
    '1,TIME,PAYOUT,ada,"=""=1+1""",1000,1000,"=""g1""",,,,,PLAY,,,',
    '2,TIME,PAYOUT,ben,"=""Ben """"B"""", jr""",1000,1000,"=""g1""",,,,,PLAY,,,',
    '3,TIME,WITHDRAWAL,ada,,-250,750,,"=""r1""",test-operator,"=""@home""",,PLAY,,,',
    "",
  ]);
  expect(withoutTimes(await stack.ladders(["ledger", "--spreadsheet", "--after", "2"]))).toEqual(
    lines.slice(3),
  );
});

test("the ledger's workbook has every page, with text as text", async () => {
  const file = join(temporaryFolder(), "ledger.xlsx");
  expect((await stack.ladders(["ledger", "--xlsx", file])).stdout).toBe(`Wrote 3 entries to ${file}.\n`);

  const [header, first, , last] = await readSheet(file);
  expect(header).toHaveLength(16);
  expect([first, last]).toEqual([
    [
      1,
      expect.any(Date),
      "PAYOUT",
      "ada",
      "=1+1",
      1000,
      1000,
      "g1",
      null,
      null,
      null,
      null,
      "PLAY",
      null,
      null,
      null,
    ],
    [
      3,
      expect.any(Date),
      "WITHDRAWAL",
      "ada",
      null,
      -250,
      750,
      null,
      "r1",
      "test-operator",
      "@home",
      null,
      "PLAY",
      null,
      null,
      null,
    ],
  ]);
});

test("the ledger is also printed as text and as JSON", async () => {
  const text = await stack.ladders(["ledger"]);
  const json = await stack.ladders(["ledger", "--json", "--after", "2"]);

  expect(text.stdout).toMatch(
    /^ +3 .* PLAY +WITHDRAWAL +-\$2\.50 +\$7\.50 +ada \(by test-operator: @home\)$/m,
  );
  expect(JSON.parse(json.stdout)).toMatchObject({
    kind: "LEDGER_ENTRY_KIND_WITHDRAWAL",
    cents: -250,
    note: "@home",
  });
});

test("the ledger is exported for a range of days, in a time zone", async () => {
  const [{ time }] = (await (await stack.operator()).prize.listLedgerEntries({})).entries;
  const hasFirst = async (day, zone) => {
    const { stdout } = await stack.ladders([
      "ledger",
      "--csv",
      "--from",
      day,
      "--to",
      day,
      "--time-zone",
      zone,
    ]);
    return /^1,/m.test(stdout);
  };
  // These zones are 26 hours apart, so they never have the same date.
  const [east, west] = ["Pacific/Kiritimati", "Etc/GMT+12"];
  const dayIn = (timeZone) => time.toLocaleDateString("sv", { timeZone });

  expect(
    await Promise.all([
      hasFirst(dayIn(east), east),
      hasFirst(dayIn(east), west),
      hasFirst(dayIn(west), east),
    ]),
  ).toEqual([true, false, false]);
});

test("an export that a spreadsheet can't hold is refused before it starts, with a way to narrow it", async () => {
  const redis = openRedis(stack);
  const change = (count) => redis.hincrby("ladders:{ledger}:totals", "entries", count);
  await change(2 ** 20 - 3);
  onTestFinished(() => change(3 - 2 ** 20).finally(() => redis.disconnect()));
  const folder = temporaryFolder();

  const [workbook, sheet, narrowed] = await Promise.all([
    stack.ladders(["ledger", "--xlsx", join(folder, "all.xlsx")]),
    stack.ladders(["ledger", "--spreadsheet"]),
    stack.ladders(["ledger", "--spreadsheet", "--after", "1"]),
  ]);

  const refusal = { code: 2, stdout: "", stderr: expect.stringMatching(/1,048,575.*--from and --to/) };
  expect([workbook, sheet, narrowed]).toMatchObject([refusal, refusal, { code: 0, stderr: "" }]);
  expect(readdirSync(folder)).toEqual([]);
});

test("a wallet shows its owner a withdrawal, and an operator also its note", async () => {
  const env = { LADDERS_TOKEN: await stack.mintToken({ sub: "ada" }) };
  const [own, lookedUp, other] = await Promise.all([
    stack.ladders(["wallet"], { env }),
    stack.ladders(["wallet", "--player", "ada"]),
    stack.ladders(["wallet", "--player", "ben"], { env }),
  ]);

  expect(withoutTimes(own)).toEqual([
    "Balance: $7.50, after 1 win",
    "",
    "Paid (UTC)        Prize  Moves  Shortest  Game",
    "TIME    $10     20         7  g1",
    "",
    "Time (UTC)        Change  For",
    "TIME  -$2.50  withdrawal",
    "",
  ]);
  expect(lookedUp.stdout).toContain("-$2.50  withdrawal r1, by test-operator: @home\n");
  expect(other).toMatchObject({ code: 1, stderr: expect.stringContaining("NOT_ALLOWED") });
});

test("the audit passes honest books, and fails once a balance has been changed", async () => {
  const redis = openRedis(stack);
  const change = (cents) => redis.hincrby("ladders:{ledger}:PLAY:balances", "ben", cents);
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
    stdout: expect.stringContaining('The PLAY balance of "ben" is 1001'),
  });
});

test("a long wallet's lines add up to its balance", async () => {
  const service = await stack.service();
  const winners = [{ playerId: "dev", name: "Dev", moves: 20 }];
  for (let game = 0; game < 12; game++) {
    await service.prize.settleGame({ gameId: `long-${game}`, shortestMoves: 7, winners });
  }
  const corrected = await stack.ladders(
    "wallet correct dev --dollars -0.5 --request-id r2 --json".split(" "),
  );
  const amountsOf = async (...flags) =>
    (await stack.ladders(["wallet", "--player", "dev", ...flags])).stdout.match(/-?\$[\d.]+/g);

  expect(JSON.parse(corrected.stdout)).toMatchObject({ entry: { cents: -50 }, balanceCents: 11_950 });
  expect(await Promise.all([amountsOf(), amountsOf("--all")])).toEqual([
    ["$119.50", ...Array(10).fill("$10"), "-$0.50", "$20"],
    ["$119.50", ...Array(12).fill("$10"), "-$0.50"],
  ]);
});

test("an update changes only what is given, also where that is 0 or false", async () => {
  const { campaignId } = await openCampaign(stack, {
    title: "Autumn",
    timeZone: "Asia/Tokyo",
    entriesPerDay: 1,
    entriesPerPlayer: 5,
    allowGuests: true,
  });
  const update = async (flags, input = "") => {
    const { stdout } = await stack.ladders(
      ["campaign", "update", campaignId, ...flags.split(" "), "--json"],
      { input },
    );
    return JSON.parse(stdout).campaign;
  };

  const first = await update("--entries-per-day 0 --bumper-cents 300 200 --end-time 2999-01-31");
  expect(first).toMatchObject({
    title: "Autumn",
    prizeTable: { winnerCents: 1000, bumperCents: [300, 200] },
    endTime: "2999-01-31T15:00:00.000Z",
    entriesPerDay: 0,
    entriesPerPlayer: 5,
    allowGuests: true,
    state: "CAMPAIGN_STATE_OPEN",
  });
  const second = await update("--no-allow-guests");
  expect(second).toEqual({ ...first, allowGuests: false, etag: expect.any(String) });

  const stale = await stack.ladders(["campaign", "update", campaignId, "-"], {
    input: JSON.stringify(first),
  });
  expect(stale).toMatchObject({ code: 1, stderr: expect.stringContaining("CAMPAIGN_CHANGED") });
  expect(await update("-", JSON.stringify({ campaign: { ...first, etag: second.etag } }))).toEqual(first);
});

test("a campaign in yen is forecast, paid, withdrawn from and reported in yen, apart from play money", async () => {
  const run = async (line, input = "") => (await stack.ladders(line.split(" "), { input })).stdout;
  const terms =
    "{id: tokyo, currency: JPY, budget_cents: 90000, prize_table: {winner_cents: 500, bumper_cents: [1000]}}";

  const [forecast, created] = await Promise.all([
    run("campaign forecast -", terms),
    run("campaign create -", terms),
  ]);
  for (const text of [forecast, created]) expect(text).toMatch(/Budget +¥90,000\n.*Entries +1 a day/s);
  expect(forecast).toMatch(/ 5 +¥[\d,]+ +¥[\d,]+ +¥7,500 /);

  const request = {
    ...shortPayingGame([6, 6], [1, 1]),
    campaignId: "tokyo",
    seats: 0,
    start: false,
    autoStartPlayers: 2,
  };
  const { gameId, allEvents } = await setTable(stack, request);
  const players = await Promise.all(
    ["ben", "kai"].map(async (sub) =>
      stack.anonymous.withToken(await stack.mintToken({ sub, name: "Ben B." })),
    ),
  );
  for (const player of players) await player.game.joinGame({ gameId });
  await Promise.all([...players.map((player) => playEagerly(player, gameId)), allEvents()]);

  expect(await run("wallet withdraw ben --amount 400 --campaign tokyo --request-id yen-1")).toMatch(
    /a withdrawal of ¥400, which left ben with ¥1,100\./,
  );
  const [report, yen, play, leaders, ledger, inDollars] = await Promise.all([
    run("campaign report tokyo"),
    run("wallet --player ben --currency jpy"),
    run("wallet --player ben --currency PLAY"),
    run("leaderboard --currency JPY --json"),
    run("ledger --csv --currency JPY"),
    stack.ladders("wallet withdraw ben --dollars 4 --campaign tokyo --request-id yen-2".split(" ")),
  ]);

  expect(report).toMatch(/Paid +¥1,500\n.*Withdrawn +¥400\n.*Still owed +¥1,100\n/s);
  expect(yen).toMatch(/^Balance: ¥1,100, after 1 win\nOther wallets, for --currency: PLAY\n[^$]*$/);
  expect(play).toMatch(/^Balance: \$10 in play money, after 1 win\n[^¥]*$/);
  expect(JSON.parse(leaders)).toMatchObject({
    currency: "JPY",
    entries: [{ playerId: "", totalCents: 1500 }],
  });
  expect(ledger).toMatch(/^sequence.*\n.*,1500,1500,.*,tokyo,JPY,,,\n.*,-400,1100,.*,tokyo,JPY,,,\n$/);
  expect(inDollars).toMatchObject({ code: 2, stderr: expect.stringContaining("this wallet is in JPY") });

  expect(await run("campaign update tokyo --unlimited-entries --turn-timeout 0.5m")).toMatch(
    /Entries +no limit.*Clock +30s/s,
  );
  expect(await run("campaign update tokyo --no-unlimited-entries")).toMatch(/Entries +1 a day/);
});

test.concurrent.for([
  [{ currency: "PLAY" }, "campaign.currency must be"],
  [{ unlimited_entries: true, entries_per_day: 2 }, "unlimited_entries"],
  [{ time_zone: "Paris" }, "time_zone must be UTC or an IANA time zone"],
  [{ start_time: "2027-03-02", end_time: "2027-03-01" }, "campaign.end_time must be after the start"],
  [{ budget_cents: 201_999 }, "campaign.budget_cents must cover one game"],
  [{ id: "Spring" }, "campaign.id must be"],
])("forecast and create both refuse %j", async ([terms, message], { expect }) => {
  const input = JSON.stringify({ id: "bad", budget_cents: 5_000_000, ...terms });

  for (const command of ["forecast", "create"]) {
    const result = await stack.ladders(["campaign", command, "-"], { input });
    expect(result).toMatchObject({ code: 2, stdout: "", stderr: expect.stringContaining(message) });
  }
});

test.concurrent.for([
  ["campaign update a", "", "give a term to change"],
  ["campaign update a -", "id: b", "the file's id is b"],
  ["campaign update a - --title A", "paused: true", "not both"],
  ["wallet withdraw ada --request-id r", "", "with --dollars or --cents"],
  ["wallet withdraw ada --request-id r --cents -5", "", "must be above 0"],
  ["wallet withdraw ada --request-id r --cents 1.50", "", "a whole number of cents"],
  ["wallet withdraw ada --request-id r --dollars 1.000", "", "at most two decimals"],
  ["wallet correct ada --cents 5", "", "--request-id"],
  ["wallet --player ", "", "must not be empty"],
  ["ledger --from 2027-03-02 --to 2027-03-01", "", "--to must not be before --from"],
])("`%s` is bad usage", async ([line, input, message], { expect }) => {
  const result = await stack.ladders(line.split(" "), { input });

  expect(result).toMatchObject({ code: 2, stdout: "", stderr: expect.stringContaining(message) });
});

/** Makes a hold that game-service is never asked to check, and so doesn't release. Returns how to release it. */
async function strandHold(campaignId, gameId, cents) {
  const { campaign } = await stack.service();
  const redis = openRedis(stack);
  await campaign.holdSeats({ seats: [{ campaignId, gameId, playerId: "ada", cents }] });
  await redis
    .zrem("ladders:{ledger}:hold-checks", `${campaignId} ${gameId}`)
    .finally(() => redis.disconnect());

  return () => campaign.releaseHolds({ games: [{ campaignId, gameId, ended: true }] });
}

test("the audit passes a live game's hold and one that is on its way back, but not one that stays", async () => {
  const { campaignId, lobby } = await openCampaign(stack);
  await (await stack.newPlayer()).game.joinGame({ gameId: await lobby() });
  const release = await strandHold(campaignId, "gone", 4321);

  const stuck = await stack.ladders(["audit", "--wait-seconds", "0"]);
  expect(stuck.code).toBe(1);
  expect(stuck.stdout).toMatch(
    /\nMoney is STILL HELD for 1 game that is over, gone or damaged:\n {2}gone\n$/,
  );
  expect(stuck.stdout + stuck.stderr).not.toMatch(/43\.?21/);

  const patient = new LaddersProcess(["audit", "--json", "--wait-seconds", "60"], { env: stack.env });
  await expect.poll(() => patient.stderr).toContain("looking again");
  await release();

  const { code, stdout } = await patient.ended;
  expect(code).toBe(0);
  expect(JSON.parse(stdout)).toMatchObject({
    heldGameIds: expect.arrayContaining(["gone"]),
    stuckGameIds: [],
    damagedGameIds: [],
  });
});

test("the audit reports a hold on a game that only a bot won, since no payment will end it", async () => {
  const request = { ...shortPayingGame([1, 1], [6, 6]), seats: 1, start: false, autoStartPlayers: 2 };
  const { gameId, players } = await setTable(stack, request);
  await players[0].game.addBot({ gameId });
  expect(await playEagerly(players[0], gameId)).toMatchObject({
    paysPrizes: true,
    winnerIds: [expect.stringMatching(/^house-bot:/)],
  });

  const { campaignId } = await openCampaign(stack);
  onTestFinished(await strandHold(campaignId, gameId, 100));

  const { code, stdout } = await stack.ladders(["audit", "--json", "--wait-seconds", "0"]);
  expect(code).toBe(1);
  expect(JSON.parse(stdout).stuckGameIds).toEqual([gameId]);
});

test("cancel abandons a game in the name of the token's subject, which only staff are told, and is not for players", async () => {
  const player = await stack.newPlayer();
  const { game } = await player.game.createGame({});
  const cancelAs = ({ token }) =>
    stack.ladders(["cancel", game.id, "--reason", "Closed"], { env: { LADDERS_TOKEN: token } });

  expect(await cancelAs(player)).toMatchObject({ code: 1, stderr: expect.stringContaining("NOT_ALLOWED") });
  expect(await cancelAs(await stack.operator())).toMatchObject({
    code: 0,
    stdout: `Game ${game.id} is abandoned: Closed\n`,
  });

  const cancellerFor = async (reader) =>
    (await collect(watchGame(reader, game.id))).at(-1).event.value.cancelledBy;
  expect([await cancellerFor(await stack.operator()), await cancellerFor(player)]).toEqual([
    "test-operator",
    "staff",
  ]);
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
