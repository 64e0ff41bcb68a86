import { isDeepStrictEqual } from "node:util";
import type { CampaignHistory, GameHistory, History } from "./history.js";

type Check = Generator<string>;

export function* checkBudget(campaign: CampaignHistory, history: History): Check {
  const { budgetCents, prizeTable, wasToldSpent, stored } = campaign;
  const leftCents = budgetCents - paidCents(campaign, history);
  if (leftCents < 0) yield `it paid ${-leftCents} cents over its budget`;

  const isSpent = leftCents < 2 * (prizeTable.winnerCents + Math.max(...prizeTable.bumperCents));
  if (stored.isSpent !== isSpent)
    yield `it is ${stored.isSpent ? "spent" : "not spent"} with ${leftCents} cents left`;
  if (wasToldSpent && !isSpent) yield `a caller was told that it was spent, with ${leftCents} cents left`;
}

/** A run lies within one of the campaign's days, so both kinds of limit come to the same. */
export function* checkEntries(campaign: CampaignHistory, history: History): Check {
  const { entryLimit, stored } = campaign;
  const entrantIds = gamesOf(campaign, history).flatMap(entrantsOf);

  for (const playerId of new Set([...entrantIds, ...Object.keys(stored.entriesLeft)])) {
    const used = entrantIds.filter((id) => id === playerId).length;
    const left = stored.entriesLeft[playerId];

    if (used > entryLimit) yield `${playerId} had ${used} entries, over the limit of ${entryLimit}`;
    else if (left < entryLimit - used) yield `${playerId} is owed an entry: ${used} used, and ${left} left`;
    else if (left !== entryLimit - used) yield `${playerId} had a free seat: ${used} used, and ${left} left`;
  }
}

export function* checkHolds({ stored }: CampaignHistory): Check {
  if (stored.heldCents !== 0) yield `it still holds ${stored.heldCents} cents`;
}

export function* checkReport(campaign: CampaignHistory, history: History): Check {
  const { days, ...totals } = campaign.stored.report;
  const tables = gamesOf(campaign, history).map(entrantsOf);
  const expected = {
    paidCents: paidCents(campaign, history),
    games: tables.filter((entrantIds) => entrantIds.length > 0).length,
    entries: tables.flat().length,
    players: new Set(tables.flat()).size,
  };
  if (!isDeepStrictEqual(totals, expected))
    yield `its totals are ${JSON.stringify(totals)}, not ${JSON.stringify(expected)}`;

  // A day on which every entry came back may be left out, or shown with zeros.
  const withFigures = (list) => list.filter(({ date, ...figures }) => Object.values(figures).some(Boolean));
  const expectedDays = withFigures([{ date: campaign.date, ...expected }]);
  if (!isDeepStrictEqual(withFigures(days), expectedDays))
    yield `its days are ${JSON.stringify(days)}, not ${JSON.stringify(expectedDays)}`;
}

/** Whose entries a game has used up: those who sat at its start or joined later, unless it was cancelled. */
function entrantsOf({ log }: GameHistory): string[] {
  const seated = new Set<string>();
  let hasStarted = false;

  for (const { kind, playerId = "", isCancellation } of log) {
    if (isCancellation) return [];
    if (kind === "gameStarted") hasStarted = true;
    if (kind === "playerJoined") seated.add(playerId);
    if (kind === "playerLeft" && !hasStarted) seated.delete(playerId);
  }
  return hasStarted ? [...seated] : [];
}

function gamesOf({ id }: CampaignHistory, { games }: History): GameHistory[] {
  return games.filter(({ campaignId }) => campaignId === id);
}

function paidCents({ id }: CampaignHistory, { ledger }: History): number {
  return ledger.reduce((total, { campaignId, cents }) => total + (campaignId === id ? cents : 0), 0);
}
