import { setTimeout as sleep } from "node:timers/promises";
import { type LaddersClient, LaddersError, playEagerly, proto } from "../../packages/client/src/index.js";
import type { Figures } from "../measure/meter.js";
import { CAMPAIGN_ID, checkEqual, waitUntil, withCampaign } from "./retailer.js";

export const RUSH = { customers: 2000, budgetCents: 5_000_000 };

/** Well within a turn, so that nobody who was seated at once is evicted before the play begins. */
const RETRY_LIMIT_MS = 60_000;
const PAGE_SIZE = 100;

const { GAME_STATUS_LOBBY, GAME_STATUS_RUNNING } = proto.GameStatus;

interface Visit {
  readonly customer: LaddersClient;
  /** Undefined if they were still being told to retry when they gave up. */
  readonly gameId: string | undefined;
  readonly refusals: number;
}

/** Everybody asks for a seat at once, and nobody rolls until all have had their answer. Wrong books fail the run. */
export function measureRush(): Promise<Figures> {
  return withCampaign(RUSH.budgetCents, async ({ operator, newCustomers }) => {
    const customers = await newCustomers(RUSH.customers, { ownConnections: true });

    const startMs = performance.now();
    const visits = await Promise.all(customers.map((customer) => enter(customer, startMs + RETRY_LIMIT_MS)));
    const rushSeconds = (performance.now() - startMs) / 1000;
    const running = await listGames(operator, GAME_STATUS_RUNNING);

    const cancelledIds = await closeLobbies(operator);
    const seated = visits.flatMap(({ customer, gameId }) => (gameId ? { customer, gameId } : []));
    const entrants = seated.filter(({ gameId }) => !cancelledIds.includes(gameId));
    const endings = await Promise.all(entrants.map(({ customer, gameId }) => playEagerly(customer, gameId)));
    const games = [...new Map(endings.map((game) => [game.id, game])).values()];

    const seatedAtOnce = visits.filter(({ refusals }) => refusals === 0).length;
    return {
      seatedAtOnce,
      seatedOnRetry: seated.length - seatedAtOnce,
      neverSeated: visits.length - seated.length,
      busyAnswers: sum(visits.map(({ refusals }) => refusals)),
      rushSeconds,
      runningGames: running.length,
      paidDollars: (await checkBooks(operator, games, entrants.length)) / 100,
    };
  });
}

/** The client's own retries are off, so that no error can hide behind them. */
async function enter(customer: LaddersClient, giveUpAt: number): Promise<Visit> {
  let refusals = 0;

  do {
    try {
      const { game } = await customer.game.quickJoin({ campaignId: CAMPAIGN_ID }, { retry: false });
      return { customer, gameId: game?.id, refusals };
    } catch (error) {
      const isBusy = error instanceof LaddersError && error.reason === "CAMPAIGN_BUSY";
      if (!isBusy || !error.metadata.retry_after_ms) throw error;

      refusals++;
      await sleep(Number(error.metadata.retry_after_ms));
    }
  } while (performance.now() < giveUpAt);

  return { customer, gameId: undefined, refusals };
}

/** Starts the lobbies that didn't fill, and cancels any with too few players. Returns the ids of those. */
async function closeLobbies(operator: LaddersClient): Promise<string[]> {
  const cancelledIds: string[] = [];

  for (const { id: gameId, seats } of await listGames(operator, GAME_STATUS_LOBBY)) {
    if (seats.length >= 2) {
      await operator.game.startGame({ gameId });
    } else {
      await operator.game.cancelGame({ gameId });
      cancelledIds.push(gameId);
    }
  }
  return cancelledIds;
}

/** Returns the cents paid. */
async function checkBooks(operator: LaddersClient, games: proto.Game[], entrants: number): Promise<number> {
  const audit = () => operator.prize.auditLedger({});
  await waitUntil("every hold to be released", async () => (await audit()).heldGameIds.length === 0);

  const { balanced, faults, paidCents } = await audit();
  if (!balanced) throw new Error(`the audit failed: ${faults.join(" ")}`);
  if (paidCents > RUSH.budgetCents) throw new Error(`the campaign paid ${paidCents} cents, over its budget`);
  if (games.some(({ payouts, winnerIds }) => payouts.length === 0 || payouts.length !== winnerIds.length))
    throw new Error("a game ended without paying its winners");

  const report = await operator.campaign.getCampaignReport({ campaignId: CAMPAIGN_ID });
  const ledger = (await readLedger(operator)).filter(({ campaignId }) => campaignId === CAMPAIGN_ID);
  checkEqual("the cents paid", {
    games: sum(games.flatMap(({ payouts }) => payouts.map(({ totalCents }) => totalCents))),
    ledger: sum(ledger.map(({ cents }) => cents)),
    report: report.paidCents,
    audit: paidCents,
  });
  checkEqual("the games", { played: games.length, report: report.games });
  checkEqual("the entries", {
    customers: entrants,
    seats: sum(games.map(({ seats }) => seats.length)),
    "the report's entries": report.entries,
    "the report's players": report.players,
  });
  return paidCents;
}

async function listGames(operator: LaddersClient, status: proto.GameStatus): Promise<proto.Game[]> {
  const games: proto.Game[] = [];
  let pageToken = "";

  do {
    const page = await operator.game.listGames({
      campaignId: CAMPAIGN_ID,
      status,
      pageSize: PAGE_SIZE,
      pageToken,
    });
    games.push(...page.games);
    pageToken = page.nextPageToken;
  } while (pageToken);
  return games;
}

async function readLedger({ prize }: LaddersClient): Promise<proto.LedgerEntry[]> {
  const ledger: proto.LedgerEntry[] = [];

  while (true) {
    const { entries } = await prize.listLedgerEntries({ afterSequence: ledger.length, pageSize: PAGE_SIZE });
    if (entries.length === 0) return ledger;
    ledger.push(...entries);
  }
}

function sum(numbers: readonly number[]): number {
  return numbers.reduce((total, number) => total + number, 0);
}
