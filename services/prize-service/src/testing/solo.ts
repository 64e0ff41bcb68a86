import { proto } from "@ladders/client";
import { startPrizes } from "./service.js";

export const { PRIZE_KIND_CASH: CASH, PRIZE_KIND_CODE: CODE, PRIZE_KIND_ITEM: ITEM } = proto.PrizeKind;

export const DAY_MS = 24 * 3600_000;
export const campaignId = "spring";

/** Solo terms with a die of one face, so that every move goes one cell on. */
export function stepping(prizes, terms = {}) {
  return { board: { size: 10 }, rules: { diceFaces: 1 }, prizes, ...terms };
}

/** The start and the end of a paced campaign in UTC, of which today is day `day`. */
export function onDay(day, days) {
  const start = Math.floor(Date.now() / DAY_MS) * DAY_MS - (day - 1) * DAY_MS;
  return { paced: true, startTime: new Date(start), endTime: new Date(start + days * DAY_MS) };
}

/** Starts a prize-service with one campaign. */
export async function openCampaign(redis, terms, settings = {}) {
  const prizes = await startPrizes(redis, { LADDERS_RATE_LIMITS: "off", ...settings });
  const operator = await prizes.clientAs("olga", "operator");
  const limits = terms.entriesPerDay || terms.grantedEntries ? {} : { unlimitedEntries: true };
  await operator.campaign.createCampaign({
    campaign: { id: campaignId, budgetCents: 100_000, ...limits, ...terms },
  });

  async function customer(id) {
    const client = await prizes.clientAs(id);
    const read = () => client.campaign.getCampaign({ campaignId });
    const offer = async () => (await read()).soloOffer;
    const play = async (request = {}) => {
      const number = request.number ?? (await offer()).number;
      return (await client.campaign.playSolo({ campaignId, number, ...request })).game;
    };
    const games = async (request) => (await client.campaign.listSoloGames({ campaignId, ...request })).games;
    return { client, read, offer, play, games };
  }

  return {
    prizes,
    operator,
    customer,
    update: (changes, updateMask) =>
      operator.campaign.updateCampaign({ campaign: { id: campaignId, ...changes }, updateMask }),
    grant: (playerId, count, requestId) =>
      operator.campaign.grantEntries({ campaignId, playerId, count, requestId }),
    addCodes: (prizeId, codes) => operator.campaign.addCodes({ campaignId, prizeId, codes }),
    report: () => operator.campaign.getCampaignReport({ campaignId }),
    entries: async () => (await operator.prize.listLedgerEntries({ pageSize: 100 })).entries,
    faults: async () => (await operator.prize.auditLedger({})).faults,
  };
}
