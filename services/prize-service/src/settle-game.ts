import { isDeepStrictEqual } from "node:util";
import { type PrizeTable, prizeFor } from "@ladders/rules";
import { type RedisLink, RpcError } from "@ladders/service-kit";
import { Counter } from "prom-client";
import type { z } from "zod";
import { append } from "./ledger/append.js";
import type { Entry, PayoutPosting } from "./ledger/entry.js";
import type { SETTLE_GAME } from "./requests.js";

type Settlement = z.output<typeof SETTLE_GAME>;

const paidCents = new Counter({
  name: "ladders_paid_cents_total",
  help: "Prize money that this process has paid, in cents",
});

/** Pays a game's winners, or returns what they were paid before. */
export async function settleGame(
  redis: RedisLink,
  settlement: Settlement,
  currentTable: PrizeTable,
): Promise<readonly Entry<PayoutPosting>[]> {
  const { gameId, shortestMoves, winners, prizeTable = currentTable } = settlement;
  const postings = winners.map((winner): PayoutPosting => {
    const { totalCents, ...parts } = prizeFor(prizeTable, winner.moves, shortestMoves);
    return { kind: "PAYOUT", cents: totalCents, gameId, ...winner, shortestMoves, ...parts, prizeTable };
  });

  const { appended, entries } = await append(redis, postings);
  if (appended) {
    for (const { cents } of entries) paidCents.inc(cents);
  } else if (!hasSameFacts(settlement, entries)) {
    throw new RpcError(
      "SETTLEMENT_CONFLICT",
      `game ${gameId} was settled with other winners, moves or prizes; the first settlement stands`,
    );
  }
  return entries;
}

/** A retry that gives no table agrees with any, since the current table may have changed in between. */
function hasSameFacts(settlement: Settlement, paid: readonly PayoutPosting[]): boolean {
  const { shortestMoves, winners, prizeTable } = settlement;
  return (
    paid.length === winners.length &&
    paid.every(
      ({ playerId, name, moves, ...payout }) =>
        winners.some((winner) => isDeepStrictEqual(winner, { playerId, name, moves })) &&
        payout.shortestMoves === shortestMoves &&
        (prizeTable === undefined || isDeepStrictEqual(payout.prizeTable, prizeTable)),
    )
  );
}
