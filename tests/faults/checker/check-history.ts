import { checkBudget, checkEntries, checkHolds, checkReport } from "./campaign-checks.js";
import { checkBarrier, checkClocks, checkEnding, checkMoves, checkStreams } from "./game-checks.js";
import type { History } from "./history.js";
import { checkReleases } from "./hold-checks.js";
import { type Run, withLookups } from "./lookups.js";
import { checkBooks, checkPayouts } from "./money-checks.js";
import { checkShownMoney, checkSnapshots } from "./read-checks.js";
import {
  checkCodes,
  checkSoloBudget,
  checkSoloEntries,
  checkSoloGames,
  checkSoloPrizes,
  checkSoloReport,
  checkStocks,
} from "./solo-checks.js";
import { checkDeliveries } from "./webhook-checks.js";

const GAME_CHECKS = {
  moves: checkMoves,
  barrier: checkBarrier,
  streams: checkStreams,
  reads: checkSnapshots,
  ending: checkEnding,
  clocks: checkClocks,
  payouts: checkPayouts,
};

const CAMPAIGN_CHECKS = {
  budget: checkBudget,
  entries: checkEntries,
  holds: checkHolds,
  report: checkReport,
};

const SOLO_CHECKS = {
  "solo games": checkSoloGames,
  "solo prizes": checkSoloPrizes,
  codes: checkCodes,
  stocks: checkStocks,
  budget: checkSoloBudget,
  entries: checkSoloEntries,
  report: checkSoloReport,
};

/** Every broken promise in a run, each as `check: what is wrong`. */
export function checkHistory(history: History): string[] {
  const run = withLookups(history);

  return [
    ...checkEach("game", run.games, GAME_CHECKS, run),
    ...checkEach("campaign", run.campaigns, CAMPAIGN_CHECKS, run),
    ...checkEach("campaign", run.soloCampaigns, SOLO_CHECKS, run),
    ...[...checkReleases(run)].map((what) => `holds: ${what}`),
    ...[...checkBooks(run)].map((what) => `books: ${what}`),
    ...[...checkShownMoney(run)].map((what) => `reads: ${what}`),
    ...[...checkDeliveries(run)].map((what) => `webhook: ${what}`),
    ...run.clientErrors.map((what) => `clients: ${what}`),
  ];
}

function checkEach<Subject extends { id: string }>(
  noun: string,
  subjects: readonly Subject[],
  checks: Record<string, (subject: Subject, run: Run) => Iterable<string>>,
  run: Run,
): string[] {
  return Object.entries(checks).flatMap(([name, check]) =>
    subjects.flatMap((subject) =>
      [...check(subject, run)].map((what) => `${name}: ${noun} ${subject.id}: ${what}`),
    ),
  );
}
