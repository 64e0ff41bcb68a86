import { execFileSync } from "node:child_process";
import { readFileSync, writeFileSync } from "node:fs";
import { join } from "node:path";
import { proto } from "@ladders/client";
import { startPrivateRedis } from "@ladders/private-redis";
import { describe, expect, it, onTestFinished } from "vitest";
import { needProgram, startStack, temporaryFolder } from "../stack/index.js";
import { openCampaign } from "../support/campaign.js";
import { openRedis } from "../support/open-redis.js";
import { setTable, shortPayingGame } from "../support/table.js";

import { startTestRedis } from "../support/test-redis.js";
import { startWebhookReceiver } from "../support/webhook-receiver.js";

const manual = readFileSync(new URL("../../docs/recovery.md", import.meta.url), "utf8");
const [, backUp, restore] = /## Back up.*?```sh\n(.*?)```.*?```sh\n(.*?)```/s.exec(manual);

describe.skipIf(!needProgram("redis-cli"))("the manual's backup", () => {
  it("restores a running game, an unpaid game and the ledger on a new Redis", async () => {
    const original = await startTestRedis();
    onTestFinished(original.stop);
    const stack = await startStack({ env: original.env, replicas: { web: 0 } });
    onTestFinished(stack.stop);
    const [[game], [prize]] = [stack.processes.game, stack.processes.prize];
    const [paid, unpaid, running] = await Promise.all(
      [1, 2, 3].map(() => setTable(stack, shortPayingGame([6, 6], [1, 1]))),
    );
    for (const table of [paid, paid, unpaid, running]) await table.playRound();
    await paid.allEvents();
    await prize.stop();
    await unpaid.playRound();

    const [cwd, folder] = [temporaryFolder(), temporaryFolder()];
    const env = { ...process.env, LADDERS_REDIS_URL: stack.redisUrl, EMPTY_REDIS_DIR: folder };
    execFileSync("sh", ["-ec", backUp + restore], { cwd, env, stdio: "pipe" });
    const redis = await startPrivateRedis({ folder });
    onTestFinished(redis.stop);
    await Promise.all(
      [game, prize].map((service) => service.restart("SIGKILL", { LADDERS_REDIS_URL: redis.url })),
    );

    await expect.poll(() => running.read().then(({ round }) => round)).toBe(2);
    await running.playRound();
    await Promise.all([unpaid.allEvents(), running.allEvents()]);
    expect(await paid.operator.prize.auditLedger({})).toMatchObject({
      balanced: true,
      entryCount: 3,
      paidCents: 303_000,
    });
  });
});

describe("when writes have been lost", () => {
  it("the audit finds it both ways, and `recover` pays each prize once, or says that the server is away", async () => {
    const stack = await startStack({ replicas: { web: 0 } });
    onTestFinished(stack.stop);
    const redis = openRedis(stack);
    onTestFinished(() => redis.disconnect());
    const table = (request = {}) => setTable(stack, { ...shortPayingGame([6, 6], [1, 1]), ...request });
    const win = async (won) => {
      for (const _ of [1, 2]) await won.playRound();
      return (await won.allEvents()).at(-1).event;
    };
    const audit = async () => {
      const { code, stdout } = await stack.ladders(["audit", "--json"]);
      return { code, ...JSON.parse(stdout) };
    };

    // The ledger loses one game's payment. Another game loses its ending, and its prize is entered again.
    const [lost, revived, replayed] = [
      await table({ unlisted: true }),
      await table({ unlisted: true }),
      await table(),
    ];
    await win(lost);
    await redis.del(await redis.keys("ladders:{ledger}:*"));
    const reenter = ({ players, gameId }, id) =>
      stack.ladders([
        "wallet",
        "correct",
        players[0].playerId,
        "--cents",
        "101000",
        "--game",
        gameId,
        "--request-id",
        id,
      ]);
    await Promise.all([reenter(revived, "again-1"), reenter(replayed, "again-2")]);

    expect(await win(replayed)).toMatchObject({ $case: "settlementFailed" });
    await replayed.operator.game.resolveSettlement({ gameId: replayed.gameId });
    expect(await audit()).toMatchObject({
      code: 1,
      missingGameIds: [lost.gameId],
      revivedGameIds: [revived.gameId],
    });

    expect(JSON.parse((await stack.ladders(["recover", "--json"])).stdout)).toMatchObject({
      voidedGameIds: [revived.gameId],
      paidGameIds: [lost.gameId],
    });
    expect(await audit()).toMatchObject({ code: 0 });

    const repeats = await Promise.all([reenter(lost, "again-3"), reenter(revived, "again-4")]);
    expect(repeats).toMatchObject(Array(2).fill({ stderr: expect.stringContaining("SETTLEMENT_CONFLICT") }));
    await lost.operator.game.settleAgain({ gameId: lost.gameId });
    expect(await lost.operator.prize.auditLedger({})).toMatchObject({
      paidCents: 101_000,
      balanceCents: 303_000,
    });

    await stack.processes.game[0].stop("SIGKILL");
    expect(await stack.ladders(["recover"])).toMatchObject({
      code: 1,
      stderr: expect.stringContaining("can't reach game-service"),
    });
  });

  it("`recover` enters a campaign's lost entries as what they were, under their first webhook ids, and can be run twice", async () => {
    const receiver = await startWebhookReceiver();
    const stack = await startStack({ env: receiver.env, replicas: { web: 0 } });
    const redis = openRedis(stack);
    onTestFinished(() => Promise.all([stack.stop(), receiver.stop(), redis.disconnect()]));
    const { campaignId, operator, lobby, report } = await openCampaign(stack, { currency: "EUR" });
    const [ada, ben] = await Promise.all([stack.newPlayer(), stack.newPlayer()]);

    // The backup has a game in which Ada's piece is home, and Ben has yet to roll.
    const gameId = await lobby(
      [
        [6, 6],
        [1, 1],
      ],
      { autoStartPlayers: 2 },
    );
    for (const player of [ada, ben]) await player.game.joinGame({ gameId });
    for (const [player, moveNumber] of [
      [ada, 1],
      [ben, 1],
      [ada, 2],
    ])
      await player.game.roll({ gameId, moveNumber });
    const backup = await Promise.all(
      (await redis.keys("*")).map(async (key) => [key, await redis.dumpBuffer(key)]),
    );

    await ben.game.roll({ gameId, moveNumber: 2 });
    await expect.poll(() => receiver.accepted).toHaveLength(1);
    const exported = await stack.ladders(["ledger", "--json"]);
    const kind = proto.LedgerEntryKind.LEDGER_ENTRY_KIND_WITHDRAWAL;
    await operator.prize.adjustWallet({
      requestId: "pay-1",
      playerId: ada.playerId,
      kind,
      cents: -1000,
      campaignId,
    });
    await expect.poll(() => receiver.accepted).toHaveLength(2);
    const before = await operator.prize.listLedgerEntries({});

    const folder = temporaryFolder();
    const files = ["ledger.jsonl", "body.json"].map((name) => join(folder, name));
    writeFileSync(files[0], exported.stdout);
    writeFileSync(files[1], JSON.stringify(receiver.accepted[1], null, 2));

    const services = [...stack.processes.game, ...stack.processes.prize];
    await Promise.all(services.map((service) => service.stop("SIGKILL")));
    await redis.flushall();
    for (const [key, value] of backup) if (value) await redis.restore(key, 0, value);
    await Promise.all(services.map((service) => service.start()));

    expect(await stack.ladders(["recover", ...files, join(folder, "none")])).toMatchObject({ code: 2 });
    expect((await report()).campaign.paused).toBe(false);

    const [first, second] = [
      await stack.ladders(["recover", ...files]),
      await stack.ladders(["recover", ...files]),
    ];

    expect([first.code, second.code]).toEqual([0, 0]);
    expect(first.stdout).toMatch(
      /^Paused 1 campaign, voided 1 unfinished game.*Entered 2 entries again.*can't know/s,
    );
    expect(second.stdout).toContain("Entered 0 entries again. The ledger had 2 already.");
    expect(await operator.prize.listLedgerEntries({})).toEqual(before);
    expect(await report()).toMatchObject({
      campaign: { paused: true },
      paidCents: 11_000,
      owedCents: 10_000,
      games: 1,
    });
    await expect.poll(() => receiver.accepted).toHaveLength(4);
    expect(new Set(receiver.accepted.map(({ id }) => id)).size).toBe(2);
    expect(await stack.ladders(["audit"])).toMatchObject({
      code: 0,
      stdout: expect.stringMatching(/^EUR:\n +Paid +€110$/m),
    });

    // With a backup from before the first campaign, earlier play money must still stay away from the webhook.
    const prize = JSON.parse(exported.stdout);
    const playMoney = {
      ...prize,
      campaignId: "",
      currency: "PLAY",
      gameId: "play",
      time: "2020-01-01T00:00:00Z",
    };
    writeFileSync(files[1], JSON.stringify(playMoney));
    await redis.del(await redis.keys("ladders:{ledger}:*"));

    expect(JSON.parse((await stack.ladders(["recover", "--json", ...files])).stdout)).toMatchObject({
      createdCampaignIds: [campaignId],
      restoredCount: 2,
    });
    expect((await operator.prize.listLedgerEntries({})).entries).toMatchObject([
      { currency: "EUR" },
      { currency: "PLAY" },
    ]);
    await expect.poll(() => operator.webhook.listDeliveries({})).toMatchObject({ deliveries: [] });
    expect(receiver.accepted.slice(4)).toMatchObject([{ data: { currency: "EUR" } }]);
  });

  it("a game that went back by itself, as on one node of a cluster, is still cancelled or paid", async () => {
    const stack = await startStack({ replicas: { web: 0 } });
    onTestFinished(stack.stop);
    const redis = openRedis(stack);
    onTestFinished(() => redis.disconnect());
    const [prize] = stack.processes.prize;
    const keysOf = ({ gameId }) => [`ladders:game:{${gameId}}`, `ladders:game:{${gameId}}:log`];
    const dump = (table) => Promise.all(keysOf(table).map(async (key) => [key, await redis.dumpBuffer(key)]));
    const [revived, owed] = await Promise.all(
      [1, 2].map(() => setTable(stack, shortPayingGame([6, 6], [1, 1]))),
    );

    // One game is saved in its middle, and the other when it has finished and isn't paid yet.
    for (const table of [revived, owed]) await table.playRound();
    prize.signal("SIGSTOP");
    await owed.playRound();
    const saved = (await Promise.all([revived, owed].map(dump))).flat();
    prize.signal("SIGCONT");
    await revived.playRound();

    const lists = ["games:running", "games:unpaid", "alarms:clock", "alarms:settlement"];
    const leftovers = [...lists.map((name) => `ladders:${name}`), keysOf(revived)[0], keysOf(owed)[0]];
    await expect.poll(() => redis.exists(leftovers)).toBe(0);
    for (const [key, value] of saved) await redis.restore(key, 0, value, "REPLACE");

    expect(JSON.parse((await stack.ladders(["audit", "--json"])).stdout)).toMatchObject({
      revivedGameIds: [revived.gameId],
      unpaidGames: [{ id: owed.gameId }],
    });
    expect((await stack.ladders(["cancel", "--all"])).stdout).toBe("1 game is abandoned.\n");
    expect(JSON.parse((await stack.ladders(["audit", "--json", "--pay-missing"])).stdout)).toMatchObject({
      revivedGameIds: [],
      unpaidGames: [],
      paidCents: 202_000,
    });
  });
});
