import { setTimeout as sleep } from "node:timers/promises";
import type { LaddersClient } from "@ladders/client";
import type { LedgerEntry, ShownMoney } from "../checker/history.js";
import type { Clients } from "./clients.js";

const PAUSE_MS = 200;
const PAGE_SIZE = 100;

/** Reads the ledger's new entries, and then the wallet of the latest winner. */
export async function readNewMoney({ operator, outcomes }: Clients, shown: ShownMoney): Promise<undefined> {
  await sleep(PAUSE_MS);
  const entries = await readLedger(operator, shown.entries.at(-1)?.sequence);
  if (entries.length === 0) return;

  shown.entries.push(...entries);
  outcomes["ledger entries read"] += entries.length;

  const { playerId } = entries.at(-1);
  const { balanceCents, wins } = await operator.prize.getWallet({ playerId });
  shown.wallets.push({ playerId, balanceCents, wins });
}

export async function readLedger({ prize }: LaddersClient, afterSequence = 0): Promise<LedgerEntry[]> {
  const ledger: LedgerEntry[] = [];

  for (;;) {
    const { entries } = await prize.listLedgerEntries({
      afterSequence: ledger.at(-1)?.sequence ?? afterSequence,
      pageSize: PAGE_SIZE,
    });

    ledger.push(...entries.map(plainEntry));
    if (entries.length < PAGE_SIZE) return ledger;
  }
}

function plainEntry({
  sequence,
  time,
  gameId,
  campaignId,
  playerId,
  name,
  cents,
  balanceCents,
}): LedgerEntry {
  return { sequence, time: time.getTime(), gameId, campaignId, playerId, name, cents, balanceCents };
}
