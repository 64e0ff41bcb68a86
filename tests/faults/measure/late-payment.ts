import { setTimeout as sleep } from "node:timers/promises";
import pLimit from "p-limit";
import { setTable, shortPayingGame } from "../../support/table.js";
import { waitUntil } from "../../support/wait-until.js";
import { measureOn } from "./measurement.js";

const TARGET_MS = 15_000;
const GAMES = 200;
const DOWN_MS = 10_000;

/**
 * Games finish while prize-service is frozen, so their settlement jobs are under way or waiting when every
 * replica is killed. The figure runs from when they are all ready again.
 */
export function measureLatePayment({ cluster }) {
  return measureOn({ cluster, replicas: { game: 2, prize: 2 } }, async (stack) => {
    const { game, prize } = stack.processes;
    const tables = await pLimit(20).map(Array(GAMES).keys(), () =>
      setTable(stack, shortPayingGame([6, 6], [1, 1])),
    );

    for (const replica of prize) replica.signal("SIGSTOP");
    await Promise.all(tables.map((table) => table.playRound().then(() => table.playRound())));
    await Promise.all([...game, ...prize].map((replica) => replica.stop("SIGKILL")));
    await sleep(DOWN_MS);

    await Promise.all([...game, ...prize].map((replica) => replica.start()));
    const readyAt = Date.now();
    const operator = await stack.operator();
    await waitUntil("the payouts", async () => (await operator.prize.auditLedger({})).entryCount === GAMES);

    const paidWithinMs = Date.now() - readyAt;
    return {
      figures: { "winners waiting": GAMES, "all paid within, ms": paidWithinMs },
      meetsTarget: paidWithinMs <= TARGET_MS,
    };
  });
}
