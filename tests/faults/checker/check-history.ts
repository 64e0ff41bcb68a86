import { checkBudget, checkEntries, checkHolds, checkReport } from "./campaign-checks.js";
import { checkBarrier, checkClocks, checkEnding, checkMoves, checkStreams } from "./game-checks.js";
import type { History } from "./history.js";
import { checkBooks, checkPayouts } from "./money-checks.js";
import { checkShownMoney, checkSnapshots } from "./read-checks.js";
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

/** Every broken promise in a run, each as `check: what is wrong`. */
export function checkHistory(history: History): string[] {
  return [
    ...checkEach("game", history.games, GAME_CHECKS, history),
    ...checkEach("campaign", history.campaigns, CAMPAIGN_CHECKS, history),
    ...history.audit.heldGameIds.map((id) => `holds: game ${id}: the audit finds a hold for it`),
    ...[...checkBooks(history)].map((what) => `books: ${what}`),
    ...[...checkShownMoney(history)].map((what) => `reads: ${what}`),
    ...[...checkDeliveries(history)].map((what) => `webhook: ${what}`),
    ...history.clientErrors.map((what) => `clients: ${what}`),
  ];
}

function checkEach<Subject extends { id: string }>(
  noun: string,
  subjects: readonly Subject[],
  checks: Record<string, (subject: Subject, history: History) => Iterable<string>>,
  history: History,
): string[] {
  return Object.entries(checks).flatMap(([name, check]) =>
    subjects.flatMap((subject) =>
      [...check(subject, history)].map((what) => `${name}: ${noun} ${subject.id}: ${what}`),
    ),
  );
}
