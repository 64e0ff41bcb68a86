import { isDeepStrictEqual } from "node:util";
import type { CampaignHistory, GameHistory } from "./history.js";
import { type Run, sumOf } from "./lookups.js";

type Check = Generator<string>;

export function* checkBudget(campaign: CampaignHistory, run: Run): Check {
  const { budgetCents, prizeTable, wasToldSpent, stored } = campaign;
  const leftCents = budgetCents - paidCents(campaign, run);
  if (leftCents < 0) yield `it paid ${-leftCents} cents over its budget`;

  const isSpent = leftCents < 2 * (prizeTable.winnerCents + Math.max(...prizeTable.bumperCents));
  if (stored.isSpent !== isSpent)
    yield `it is ${stored.isSpent ? "spent" : "not spent"} with ${leftCents} cents left`;
  if (wasToldSpent && !isSpent) yield `a caller was told that it was spent, with ${leftCents} cents left`;
}

/** A run lies within one of the campaign's days, so both kinds of limit come to the same. */
export function* checkEntries(campaign: CampaignHistory, run: Run): Check {
  const { entryLimit, stored } = campaign;
  const entrantIds = run.gamesOfCampaign(campaign.id).flatMap(entrantsOf);

  for (const playerId of new Set([...entrantIds, ...Object.keys(stored.entriesLeft)])) {
    const used = entrantIds.filter((id) => id === playerId).length;
    const left = stored.entriesLeft[playerId];

    if (used > entryLimit) yield `${playerId} had ${used} entries, over the limit of ${entryLimit}`;
    else if (left < entryLimit - used) yield `${playerId} is owed an entry: ${used} used, and ${left} left`;
    else if (left !== entryLimit - used) yield `${playerId} had a free seat: ${used} used, and ${left} left`;
  }
}

export function* checkHolds(
  { id, entryLimit, entriesLeftUnaided = {}, stored }: CampaignHistory,
  run: Run,
): Check {
  if (stored.heldCents !== 0) yield `it still holds ${stored.heldCents} cents`;

  const joins = run
    .gamesOfCampaign(id)
    .flatMap(({ log }) => log.filter(({ kind }) => kind === "playerJoined"));
  for (const [playerId, left] of Object.entries(entriesLeftUnaided)) {
    const seats = joins.filter((join) => join.playerId === playerId).length;
    if (left < entryLimit - seats)
      yield `an entry of ${playerId} had no seat, and didn't come back by itself`;
  }
}

export function* checkReport(campaign: CampaignHistory, run: Run): Check {
  const { days, ...totals } = campaign.stored.report;
  const tables = run.gamesOfCampaign(campaign.id).map(entrantsOf);
  const expected = {
    paidCents: paidCents(campaign, run),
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

function paidCents({ id }: CampaignHistory, run: Run): number {
  return sumOf(run.entriesOfCampaign(id), ({ cents }) => cents);
}
