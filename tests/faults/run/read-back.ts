import { type LaddersClient, watchGame } from "@ladders/client";
import type { TestRedis } from "../../support/test-redis.js";
import { comesTrue } from "../../support/wait-until.js";
import type { Event, History, LedgerEntry } from "../checker/history.js";
import type { Clients } from "./play-game.js";
import { plainEvent, unlessRefused } from "./players.js";

const QUIET_LIMIT_MS = 60_000;

/** Reads what the services have stored, once they have had every chance to finish it by themselves. */
export async function readBack(
  { operator, players, games }: Clients,
  redis: TestRedis,
): Promise<Pick<History, "quietAt" | "ledger" | "wallets" | "audit">> {
  await comesTrue(() => hasNoTimers(redis), QUIET_LIMIT_MS);
  const quietAt = Date.now();

  for (const game of games)
    game.log = (await unlessRefused(["GAME_NOT_FOUND"], readLog(operator, game.id))) ?? [];

  const wallets = {};
  for (const { playerId } of players) {
    const { balanceCents, wins } = await operator.prize.getWallet({ playerId });
    wallets[playerId] = { balanceCents, wins };
  }
  return {
    quietAt,
    wallets,
    ledger: await readLedger(operator),
    audit: await operator.prize.auditLedger({}),
  };
}

async function hasNoTimers({ client }: TestRedis): Promise<boolean> {
  // In this order, since a game gets its settlement timer before it loses its clock timer.
  for (const kind of ["clock", "settlement"]) {
    if (await client.exists(`ladders:alarms:${kind}`).catch(() => 1)) return false;
  }
  return true;
}

async function readLog(client: LaddersClient, gameId: string): Promise<Event[]> {
  const { game } = await client.game.getGame({ gameId });
  const log: Event[] = [];

  // The stream of a game that is stuck would never end.
  for await (const event of watchGame(client, gameId)) {
    log.push(plainEvent(event));
    if (event.sequence >= game.sequence) break;
  }
  return log;
}

async function readLedger({ prize }: LaddersClient): Promise<LedgerEntry[]> {
  const ledger: LedgerEntry[] = [];

  for (;;) {
    const { entries } = await prize.listLedgerEntries({
      afterSequence: ledger.at(-1)?.sequence,
      pageSize: 100,
    });
    if (entries.length === 0) return ledger;
    ledger.push(...entries);
  }
}
