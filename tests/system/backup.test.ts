import { execFileSync } from "node:child_process";
import { readFileSync } from "node:fs";
import { startPrivateRedis } from "@ladders/private-redis";
import { describe, expect, it, onTestFinished } from "vitest";
import { needProgram, startStack, temporaryFolder } from "../stack/index.js";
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
