import { execFile } from "node:child_process";
import { mkdtempSync, readFileSync, rmSync } from "node:fs";
import { tmpdir } from "node:os";
import { join } from "node:path";
import { promisify } from "node:util";
import { signUp } from "@ladders/client";
import { readSheet } from "read-excel-file/node";
import { afterAll, describe, expect, it } from "vitest";
import { needProgram, startStack } from "../stack/index.js";
import { neutralEnv, PROGRAM } from "../stack/ladders-process.js";
import { kindOf, outcomeOf, setTable, shortPayingGame } from "../support/table.js";
import { startWebhookReceiver } from "../support/webhook-receiver.js";

const receiver = await startWebhookReceiver();
const stack = await startStack({
  replicas: { web: 0 },
  env: {
    ...receiver.env,
    LADDERS_GUESTS: "off",
    LADDERS_PAYING_GAMES: "operator",
    LADDERS_PRIZE_BUDGET_CENTS: "2000",
    LADDERS_PRIZE_TABLE: JSON.stringify({ winnerCents: 100, bumperCents: [400] }),
  },
});
afterAll(() => Promise.all([stack.stop(), receiver.stop()]));

const [prize] = stack.processes.prize;
const [board] = stack.processes.board;
const operator = await stack.operator();
const payingTable = () => setTable(stack, shortPayingGame([6, 6], [1, 1]));
const unpaidIds = async () => (await operator.game.listGames({ unpaid: true })).games.map(({ id }) => id);

async function finish(table) {
  await table.playRound();
  await table.playRound();
}

describe("prizes outside campaigns", () => {
  it("takes no guests, and pays only for the operator's games", async () => {
    const player = await stack.newPlayer();

    expect(await outcomeOf(signUp(stack.anonymous, "Ann"))).toBe("NOT_ALLOWED");
    expect((await player.game.createGame({ payPrizes: true })).game.practiceReason).toContain("operator");
    expect((await operator.game.quickJoin({})).game.paysPrizes).toBe(false);
    expect((await operator.game.createGame({})).game.prizeTable).toEqual({
      winnerCents: 100,
      bumperCents: [400],
    });
  });

  it("goes on without prize-service and board-service, and pays later by the table that a game took", async () => {
    await prize.stop("SIGKILL");
    const table = await payingTable();
    await board.stop("SIGKILL");
    await finish(table);
    expect(await unpaidIds()).toEqual([table.gameId]);

    await Promise.all([
      board.start(),
      prize.start({ LADDERS_PRIZE_TABLE: JSON.stringify({ winnerCents: 1500 }) }),
    ]);

    expect((await table.allEvents()).at(-1).event.value.payouts).toMatchObject([{ totalCents: 500 }]);
    expect(await unpaidIds()).toEqual([]);
  });

  it("records a settlement that prize-service refuses, and keeps listing it as unpaid", async () => {
    const table = await payingTable();
    const forged = {
      gameId: table.gameId,
      shortestMoves: 1,
      winners: [{ playerId: "x", name: "X", moves: 1 }],
      prizeTable: { winnerCents: 1 },
    };
    await (await stack.service()).prize.settleGame(forged);
    await finish(table);

    expect(kindOf((await table.allEvents()).at(-1))).toBe("settlementFailed");
    expect((await table.read()).settlementFailure).toContain("SETTLEMENT_CONFLICT");
    expect(await unpaidIds()).toEqual([table.gameId]);
  });

  it("tells anybody that a player's own games pay nothing", async () => {
    expect((await stack.anonymous.game.getServerInfo({})).practiceReason).toMatch(
      /^Only games that an operator/,
    );
  });

  it("makes new games practice once the budget is spent, and pays those under way in full", async () => {
    const [spending, underWay] = [await payingTable(), await payingTable()];
    await finish(spending);
    await spending.allEvents();

    expect(await (await payingTable()).read()).toMatchObject({
      paysPrizes: false,
      practiceReason: "The prize budget has been spent",
    });

    await finish(underWay);
    await underWay.allEvents();
    expect((await underWay.players[0].prize.getWallet({})).balanceCents).toBe(1500);
  });
});

describe("the shop's pages of the manual", () => {
  const pages = ["promotions", "campaigns", "books", "webhooks"].map((name) =>
    readFileSync(new URL(`../../docs/${name}.md`, import.meta.url), "utf8"),
  );
  const scripts = new Map(
    pages
      .join("")
      .split(/^#+ /m)
      .flatMap((section) => {
        const blocks = section.match(/(?<=^```sh\n).*?(?=^```)/gms);
        return blocks ? [[section.split("\n")[0], blocks.join("")]] : [];
      }),
  );
  const unrun = new Set(scripts.keys());
  const cwd = mkdtempSync(join(tmpdir(), "ladders-promotion-"));
  const hasGrpcurl = needProgram("grpcurl");
  let wonGameId: string;
  afterAll(() => rmSync(cwd, { recursive: true }));

  /** Runs a section's lines in a shell that stops at the first failure. */
  function follow(heading, variables = {}) {
    unrun.delete(heading);
    const env = { ...neutralEnv(), NODE_EXTRA_CA_CERTS: undefined, ...stack.env, ...variables };
    const ladders = `ladders() { "${process.execPath}" "${PROGRAM}" "$@"; }`;
    return promisify(execFile)("sh", ["-ec", `${ladders}\n${scripts.get(heading)}`], { cwd, env });
  }

  const signIn = async (sub, name) => stack.anonymous.withToken(await stack.mintToken({ sub, name }));
  const saved = (file) => readFileSync(join(cwd, file), "utf8").trim().split("\n");
  const springNow = async () => (await operator.campaign.getCampaign({ campaignId: "spring" })).campaign;

  it("forecast and create a campaign, and say how its dates were read", async () => {
    const { stdout, stderr } = await follow("Terms");

    expect(stdout).toMatch(
      /^ +2 +\$17\.\d\d .*^ +5 +\$1(3\.[5-9]|4\.[0-4])\d +\$68\.\d\d +\$5,050 +3,\d{3}$/ms,
    );
    expect(stderr).toContain('"2027-03-28" is read as the end of that day: 2027-03-29 00:00 Europe/Paris');
    expect(await springNow()).toMatchObject({
      budgetCents: 5_000_000,
      startTime: new Date("2027-02-28T23:00Z"),
      endTime: new Date("2027-03-28T22:00Z"),
      entriesPerDay: 1,
    });
  });

  it("open it today, so that Ada wins a prize that the receiver refuses", async () => {
    await stack.ladders(["campaign", "update", "spring", "-"], {
      input: "{start_time: null, end_time: never}",
    });
    await expect.poll(() => receiver.accepted.length).toBe((await operator.prize.auditLedger({})).entryCount);
    receiver.answer = () => 503;

    const request = { ...shortPayingGame([6, 6], [1, 1]), campaignId: "spring", autoStartPlayers: 2 };
    const gameId = (await operator.game.createGame(request)).game.id;
    const players = [await signIn("ada", "Ada Lovelace"), await signIn("ben", "Ben")];
    for (const player of players) await player.game.joinGame({ gameId });
    for (const moveNumber of [1, 2])
      for (const player of players) await player.game.roll({ gameId, moveNumber });

    await expect.poll(() => receiver.attempts.at(-1)?.data).toMatchObject({ gameId, cents: 101_000 });
    wonGameId = gameId;
  });

  it.skipIf(!hasGrpcurl)("make a game for those who are invited", async () => {
    const gameId = JSON.parse((await follow("Invited seats")).stdout).game.id;

    expect(await outcomeOf((await stack.newPlayer()).game.joinGame({ gameId }))).toBe("NOT_INVITED");
    await operator.game.cancelGame({ gameId });
  });

  it("report on the campaign, change it, and send what the receiver refused", async () => {
    await expect
      .poll(async () => (await operator.webhook.listDeliveries({})).deliveries[0]?.lastError)
      .toContain("503");
    const stdout = (await follow("Running it")).stdout + (await follow("Retries")).stdout;

    expect(stdout).toMatch(/^spring +open +\$50,000 .* never +Spring prizes$/m);
    expect(stdout).toMatch(
      /Paid +\$1,010\n +Left +\$48,990\n.*Still owed +\$1,010\n +Games +1\n +Entries +2\n +Players +2\n/s,
    );
    expect(stdout.match(/(?<=^Campaign spring is )\w+/gm)).toEqual(["open", "paused", "paused", "open"]);
    expect(stdout).toMatch(/^1 pending, 0 failed.* PAYOUT +\$1,010 .*503.*^1 entry will be sent again\.$/ms);
    expect(await springNow()).toMatchObject({
      budgetCents: 7_500_000,
      entriesPerDay: 2,
      title: "Spring prizes",
    });

    receiver.answer = () => 204;
    const { sequence } = receiver.attempts.at(-1).data;
    expect((await stack.ladders(["webhooks", "resend", `${sequence}`, "--json"])).stdout).toBe(
      '{"count":1}\n',
    );
    await expect.poll(() => receiver.accepted.at(-1)?.data.gameId).toBe(wonGameId);
  });

  it("find a player's games and wallet, check one game and cancel another", async () => {
    const { game } = await operator.game.createGame({ campaignId: "spring", unlisted: true });
    const { stdout } = await follow("Support", { GAME: wonGameId, OTHER_GAME: game.id });
    const [, ofPlayer, ofCampaign] = stdout.split(/^Game +Created.*\n|^Balance/m);

    expect(ofPlayer).toMatch(new RegExp(`^${wonGameId} .* spring +won +\\$1,010 +ada\n$`));
    expect(ofCampaign).toContain(game.id);
    expect(ofCampaign).toContain(wonGameId);
    expect(stdout).toMatch(/^Balance: \$1,010, after 1 win.*checks out.*is abandoned: Opened by mistake/ms);
  });

  it("pay out and correct once, however often they are run", async () => {
    const first = await follow("Paying out");

    expect(first.stdout).toMatch(
      /withdrawal of \$10, which left ada with \$1,000\..*\$2\.50.* \$1,002\.50\./s,
    );
    expect(await follow("Paying out")).toEqual(first);
    expect((await operator.prize.getWallet({ playerId: "ada" })).balanceCents).toBe(100_250);
  });

  it("make a failed settlement good", async () => {
    const [{ id, winnerIds }] = (await operator.game.listGames({ unpaid: true })).games;
    expect((await stack.ladders(["audit"])).code).toBe(1);

    await follow("A failed settlement", { GAME: id, WINNER: winnerIds[0] });

    expect(await unpaidIds()).toEqual([]);
    expect((await operator.prize.getWallet({ playerId: winnerIds[0], currency: "PLAY" })).balanceCents).toBe(
      1500,
    );
    expect((await stack.ladders(["watch", id])).stdout).toMatch(
      /has made the prize good: Paid by a correction\n$/,
    );
  });

  it("erase a name, and say what stays", async () => {
    const { stdout } = await follow("Erasure");
    const everything = await Promise.all([
      operator.game.getGame({ gameId: wonGameId }),
      operator.prize.getLeaderboard({}),
      operator.prize.listLedgerEntries({}),
    ]);

    expect(stdout).toMatch(/erased from 1 game and 1 ledger entry.*What stays:.*append-only/s);
    expect(JSON.stringify(everything)).not.toContain("Lovelace");
  });

  it("close the books", async () => {
    const { stdout } = await follow("Closing the books");
    const days = saved("days.csv")
      .slice(1)
      .map((line) => line.split(",").map(Number));

    expect(stdout).toMatch(
      /^No such games\.\nNo such games\.\nThe books balance.*No finished game is unpaid/s,
    );
    expect(saved("days.csv")[0]).toBe("date,paid_cents,games,entries,players,currency");
    expect(days.reduce((sum, [, paidCents]) => sum + paidCents, 0)).toBe(101_000);

    const [header, ...rows] = await readSheet(join(cwd, "ledger.xlsx"));
    const ofSpring = rows.filter((row) => row[header.indexOf("campaign_id")] === "spring");
    expect(ofSpring).toEqual([
      expect.arrayContaining(["PAYOUT", "ada", 101_000, wonGameId]),
      expect.arrayContaining(["WITHDRAWAL", -1000, "USD"]),
      expect.arrayContaining(["CORRECTION", 250, "USD"]),
    ]);
  });

  it("export a month, and the whole ledger", async () => {
    const { stdout } = await follow("Exporting the ledger");

    expect(stdout).toMatch(/^Wrote \d+ entr\w+ to march\.xlsx/);
    expect(saved("ledger.csv")).toHaveLength((await operator.prize.auditLedger({})).entryCount + 1);
  });

  it("grant an entry and take it back", async () => {
    expect((await follow("Earned entries")).stdout).toMatch(/They have 2 unused.*took back 2/s);
  });

  it("list standings and winners", async () => {
    expect((await follow("Standings and winners")).stdout).toMatch(/Wrote [1-9]\d* entr\w+ to winners\.xlsx/);
  });

  it("take a solo campaign from its terms to its winners", async () => {
    const forecast = (await follow("1. Write the terms")).stdout;
    expect(forecast).toMatch(/^latte +1 in 7\.9 /m);
    expect(forecast).toMatch(/ in 45 days, and the budget runs out on .*, day 45\.\n$/);

    await follow("2. Create the campaign");
    const [, token] = (await follow("3. Let a customer play")).stdout.match(/#campaign=coffee&token=(.+)/);

    const customer = stack.anonymous.withToken(token);
    await customer.campaign.acceptConditions({ campaignId: "coffee", version: "1" });
    const { game } = await customer.campaign.playSolo({ campaignId: "coffee", number: 1 });

    expect(["latte", "mug", "points"]).toContain(game.prizeId);
    expect((await follow("5. Watch it, and close it")).stdout).toMatch(
      /Entries +1\n.*The books balance.*Wrote 1 entry to winners\.xlsx/s,
    );
  });

  it("have all been run", () => {
    expect([...unrun]).toEqual(hasGrpcurl ? [] : ["Invited seats"]);
  });
});
