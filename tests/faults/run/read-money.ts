import { setTimeout as sleep } from "node:timers/promises";
import type { LaddersClient, proto } from "@ladders/client";
import type { LedgerEntry, ShownMoney, Wallet } from "../checker/history.js";
import type { Clients } from "./clients.js";

const PAUSE_MS = 200;
const PAGE_SIZE = 100;

/** Reads the ledger's new entries, and then the wallet of the latest winner. */
export async function readNewMoney({ operator, outcomes }: Clients, shown: ShownMoney): Promise<void> {
  await sleep(PAUSE_MS);
  const entries = await readLedger(operator, shown.entries.at(-1)?.sequence);
  if (entries.length === 0) return;

  shown.entries.push(...entries);
  outcomes["ledger entries read"] += entries.length;

  shown.wallets.push(await readWallet(operator, entries.at(-1)));
}

export async function readWallet({ prize }: LaddersClient, { playerId, currency }): Promise<Wallet> {
  const { balanceCents, wins } = await prize.getWallet({ playerId, currency });
  return { playerId, currency, balanceCents, wins };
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

function plainEntry(entry: proto.LedgerEntry): LedgerEntry {
  const { sequence, time, gameId, campaignId, playerId, name, currency, cents, balanceCents } = entry;
  const { prizeId, prizeCents, code } = entry;

  const payout = { sequence, gameId, campaignId, playerId, name, currency, cents, balanceCents };
  return { ...payout, prizeId, prizeCents, code, time: time.getTime() };
}
