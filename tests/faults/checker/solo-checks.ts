import { isDeepStrictEqual } from "node:util";
import type { SoloCampaignHistory, SoloGame, SoloPrize } from "./history.js";
import { type Run, sumOf } from "./lookups.js";

type Check = Generator<string>;

const nameOf = ({ number, playerId }: SoloGame) => `game ${number} of ${playerId}`;

/** Every answer, to a first call or to a retry, is the stored game. No two games share a number or a seed. */
export function* checkSoloGames({ answers, stored }: SoloCampaignHistory): Check {
  const games = new Map(stored.games.map((game) => [nameOf(game), game]));
  if (games.size < stored.games.length) yield "two games of one customer have the same number";

  for (const answer of answers) {
    const game = games.get(nameOf(answer));
    if (!game) yield `${nameOf(answer)} was answered, and is missing`;
    else if (!isDeepStrictEqual(game, answer))
      yield `${nameOf(answer)} was answered as ${JSON.stringify(answer)}, and is ${JSON.stringify(game)}`;
  }

  for (const seed of repeatsIn(stored.games.map(({ diceSeed }) => diceSeed)))
    yield `the seed ${seed} was used twice`;
}

/** Each game that won has one entry in the ledger, for its prize, and the campaign has no other. */
export function* checkSoloPrizes({ id, prizes, stored }: SoloCampaignHistory, run: Run): Check {
  const unmatched = new Map<string, number>();
  function count({ playerId, prizeId, code, time }, cents: number, prizeCents: number, change: number): void {
    const prize = JSON.stringify({ playerId, prizeId, code, time, cents, prizeCents });
    unmatched.set(prize, (unmatched.get(prize) ?? 0) + change);
  }

  for (const game of stored.games.filter(({ prizeId }) => prizeId)) {
    const { kind, cents = 0 } = prizes.find(({ id }) => id === game.prizeId) ?? {};
    count(game, kind === "cash" ? cents : 0, cents, 1);
    if (!game.prizeIds.includes(game.prizeId)) yield `${nameOf(game)} won a prize that wasn't on offer`;
  }
  for (const entry of run.entriesOfCampaign(id)) count(entry, entry.cents, entry.prizeCents, -1);

  for (const [prize, surplus] of unmatched) {
    if (surplus > 0) yield `the ledger lacks a prize that was won: ${prize}`;
    if (surplus < 0) yield `the ledger has a prize that no game won: ${prize}`;
  }
}

export function* checkCodes({ id, prizes }: SoloCampaignHistory, run: Run): Check {
  const entries = run.entriesOfCampaign(id);
  for (const code of repeatsIn(entries.flatMap(({ code }) => code || []))) yield `${code} was given twice`;

  for (const { sequence, prizeId, code } of entries) {
    const allowed = prizes.find(({ id }) => id === prizeId)?.codes ?? [""];
    if (!allowed.includes(code)) yield `entry ${sequence} has the code "${code}", which isn't its prize's`;
  }
}

export function* checkStocks(campaign: SoloCampaignHistory, run: Run): Check {
  for (const prize of campaign.prizes) {
    const given = givenOf(prize, campaign, run);
    if (given > prize.stock) yield `it gave ${given} of ${prize.id}, from a stock of ${prize.stock}`;
  }
}

export function* checkSoloBudget(campaign: SoloCampaignHistory, run: Run): Check {
  const leftCents = campaign.budgetCents - paidCents(campaign, run);
  if (leftCents < 0) yield `it paid ${-leftCents} cents over its budget`;

  const onOffer = campaign.prizes.find(
    (prize) => prize.cents <= leftCents && givenOf(prize, campaign, run) < prize.stock,
  );
  if (campaign.wasToldSpent && onOffer) yield `a caller was told that it was spent, with ${onOffer.id} left`;
}

export function* checkSoloEntries({ entryLimit, grants, stored }: SoloCampaignHistory): Check {
  const playerIds = new Set([
    ...Object.keys(stored.entriesLeft),
    ...stored.games.map((game) => game.playerId),
  ]);

  for (const playerId of playerIds) {
    const own = grants.filter((grant) => grant.playerId === playerId);
    const allowed = entryLimit ?? sumOf(own, ({ count, revokedCount }) => count - revokedCount);
    const used = stored.games.filter((game) => game.playerId === playerId).length;
    const left = stored.entriesLeft[playerId];

    if (used > allowed) yield `${playerId} played ${used} games with ${allowed} entries`;
    else if (left !== allowed - used)
      yield `${playerId} played ${used} of ${allowed} games, and has ${left} left`;
  }
}

export function* checkSoloReport(campaign: SoloCampaignHistory, run: Run): Check {
  const { report, games } = campaign.stored;
  const expected = {
    paidCents: paidCents(campaign, run),
    games: games.length,
    entries: games.length,
    players: new Set(games.map(({ playerId }) => playerId)).size,
    given: campaign.prizes.map((prize) => givenOf(prize, campaign, run)),
  };
  if (!isDeepStrictEqual(report, expected))
    yield `its totals are ${JSON.stringify(report)}, not ${JSON.stringify(expected)}`;
}

function givenOf(prize: SoloPrize, { id }: SoloCampaignHistory, run: Run): number {
  return run.entriesOfCampaign(id).filter(({ prizeId }) => prizeId === prize.id).length;
}

function paidCents({ id }: SoloCampaignHistory, run: Run): number {
  return sumOf(run.entriesOfCampaign(id), ({ prizeCents }) => prizeCents);
}

function repeatsIn(texts: readonly string[]): string[] {
  return texts.toSorted().filter((text, index, sorted) => text === sorted[index - 1]);
}
