import { execFileSync } from "node:child_process";
import { readFileSync } from "node:fs";
import { startPrivateRedis } from "@ladders/private-redis";
import { describe, expect, it, onTestFinished } from "vitest";
import { needProgram, startStack, temporaryFolder } from "../stack/index.js";
import { openRedis } from "../support/open-redis.js";
import { setTable, shortPayingGame } from "../support/table.js";

import { startTestRedis } from "../support/test-redis.js";

const manual = readFileSync(new URL("../../docs/operations.md", import.meta.url), "utf8");
const [, backUp, restore] = /## Backup and restore.*?```sh\n(.*?)```.*?```sh\n(.*?)```/s.exec(manual);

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
  it("the audit finds it both ways, and the manual's steps pay each prize once, or say that the server is away", async () => {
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

    const [, steps] = /### When writes have been lost.*?```sh\n(.*?)\n```/s.exec(manual);
    for (const line of steps.split("\n")) {
      const words = line.match(/"[^"]*"|\S+/g).map((word) => word.replaceAll('"', ""));
      expect(await stack.ladders(words.slice(1))).toMatchObject({ code: 0 });
    }

    const repeats = await Promise.all([reenter(lost, "again-3"), reenter(revived, "again-4")]);
    expect(repeats).toMatchObject(Array(2).fill({ stderr: expect.stringContaining("SETTLEMENT_CONFLICT") }));
    await lost.operator.game.settleAgain({ gameId: lost.gameId });
    expect(await lost.operator.prize.auditLedger({})).toMatchObject({
      paidCents: 101_000,
      balanceCents: 303_000,
    });

    await stack.processes.game[0].stop("SIGKILL");
    expect(await stack.ladders(["cancel", "--all"])).toMatchObject({
      code: 1,
      stderr: expect.stringContaining("can't reach game-service"),
    });
  });

  it("a game that went back by itself, as on one node of a cluster, is still cancelled or paid", async () => {
    const stack = await startStack({ replicas: { web: 0 } });
    onTestFinished(stack.stop);
    const redis = openRedis(stack);
    onTestFinished(() => redis.disconnect());
    const [revived, owed] = await Promise.all(
      [1, 2].map(async () => {
        const table = await setTable(stack, shortPayingGame([6, 6], [1, 1]));
        await table.playRound();
        const { sequence } = await table.read();
        await table.playRound();
        return { ...table, sequence, last: (await table.allEvents()).length };
      }),
    );
    const leftovers = ["games:running", "games:unpaid", "alarms:clock", "alarms:settlement"];
    await expect.poll(() => redis.exists(leftovers.map((name) => `ladders:${name}`))).toBe(0);

    await redis.ltrim(`ladders:game:{${revived.gameId}}:log`, 0, revived.sequence - 1);
    await redis.ltrim(`ladders:game:{${owed.gameId}}:log`, 0, owed.last - 2);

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
