import { pacedStock, type SoloPrize, type SoloTerms, soloChancesOn } from "@ladders/rules";
import { LRUCache } from "lru-cache";
import type { Known } from "../campaigns/known-campaigns.js";
import { prizesOnOffer } from "../campaigns/pacing.js";
import { stockOf } from "../campaigns/terms.js";
import type { Edition } from "./editions.js";

/** What a solo campaign had on offer when it was read. The script that plays a game checks that this is still so. */
export interface Offering {
  readonly campaign: Known;
  readonly edition: Edition;
  /** The terms, with only the prizes that are on offer. */
  readonly setup: SoloTerms;
  readonly prizeIds: string[];
  /** The same offer as JSON, for that script. */
  readonly scriptTerms: string;
}

export function offeringOf(campaign: Known, edition: Edition): Offering {
  const { prizes: allPrizes, board, keepPlace } = edition.terms;
  const prizeIds = prizesOnOffer(campaign, campaign.pace).map(({ id }) => id);
  const isOnOffer = ({ id }: SoloPrize) => prizeIds.includes(id);
  const stocks = allPrizes.map((prize) => pacedStock(stockOf(prize, campaign), campaign.pace));

  const scriptTerms = JSON.stringify({
    ...campaign.admission,
    edition: campaign.editionId,
    day: Number(campaign.today.date.replaceAll("-", "")),
    startCell: board.startCell,
    keepPlace,
    offer: allPrizes.reduce((bits, prize, index) => bits + (isOnOffer(prize) ? 2 ** index : 0), 0),
    cents: allPrizes.map(({ cents }) => cents),
    givenFields: allPrizes.map(({ id }) => `given ${id}`),
    stocksSoFar: stocks.map((stock) => (Number.isFinite(stock) ? stock : -1)),
  });
  return {
    campaign,
    edition,
    setup: { ...edition.terms, prizes: allPrizes.filter(isOnOffer) },
    prizeIds,
    scriptTerms,
  };
}

export function prizeIdsIn({ terms }: Edition, offerBits: number): string[] {
  return terms.prizes.filter((_, index) => offerBits & (2 ** index)).map(({ id }) => id);
}

const boards = new LRUCache<number, ReturnType<typeof soloChancesOn>>({ max: 100 });
const knownChances = new LRUCache<string, Record<string, number>>({ max: 10_000 });

/** The chance of each prize, in a game that starts on this cell. */
export function chancesOf({ campaign, setup, prizeIds }: Offering, cell: number): Record<string, number> {
  const key = `${campaign.editionId} ${cell} ${prizeIds}`;
  const known = knownChances.get(key);
  if (known) return known;

  const chancesOnBoard = boards.get(campaign.editionId) ?? soloChancesOn(setup);
  const chances = Object.fromEntries(chancesOnBoard(setup.prizes, cell).prizes);
  boards.set(campaign.editionId, chancesOnBoard);
  knownChances.set(key, chances);
  return chances;
}
