// Stores many customers' games straight in Redis, since playing millions would take most of an hour.
import { bookArguments, bookKeys, books } from "../../services/prize-service/src/ledger/books.js";
import { campaignKeys, type PayoutPosting } from "../../services/prize-service/src/ledger/stored-format.js";
import { checkEqual, waitForRewrite } from "../campaign/retailer.js";
import type { Site } from "../ladders/site.js";
import { PRIZE, SOLO_ID } from "./campaign.js";

export const GAMES_EACH = 10;

const CUSTOMERS_PER_SCRIPT = 250;

// Every game gets a copy of one real record, and every customer one prize, by the ledger's own code.
const FILL = `${books(5, 3)}
local campaign, players, soloGames, days = unpack(KEYS, 1, 4)
local record, date = ARGV[1], ARGV[2]

for _, prize in ipairs(postings) do
  redis.call('HSET', players, prize.player, ${GAMES_EACH})
  for number = 1, ${GAMES_EACH} do redis.call('HSET', soloGames, number .. ' ' .. prize.player, record) end
end

for figure, each in pairs({games = ${GAMES_EACH}, entries = ${GAMES_EACH}, paid = ${PRIZE.cents}}) do
  redis.call('HINCRBY', campaign, figure, each * #postings)
  redis.call('HINCRBY', days, date .. ' ' .. figure, each * #postings)
end

for _, prize in ipairs(postings) do append({prize}, 'game:' .. prize.player, redis.call('TIME')[1] * 1000) end
`;

export function customerId(index: number): string {
  return `customer-${index}`;
}

export async function fill({ redis, operator }: Site, customerCount: number): Promise<void> {
  const { campaign, players, soloGames, days } = campaignKeys(SOLO_ID);
  const date = new Date().toISOString().slice(0, 10);

  await operator.campaign.playSolo({ campaignId: SOLO_ID, number: 1, clientSeed: "0".repeat(32) });
  const [record = ""] = await redis.hvalsBuffer(soloGames);

  for (let first = 0; first < customerCount; first += CUSTOMERS_PER_SCRIPT) {
    const length = Math.min(CUSTOMERS_PER_SCRIPT, customerCount - first);
    const prizes = Array.from({ length }, (_, index) => prizeOf(customerId(first + index)));

    const keys = [campaign, players, soloGames, days, ...bookKeys(prizes, () => date)];
    await redis.eval(FILL, keys.length, ...keys, record, date, ...bookArguments(prizes));
  }

  const report = await operator.campaign.getCampaignReport({ campaignId: SOLO_ID });
  const made = customerCount * GAMES_EACH + 1;
  checkEqual("the games", { made, stored: await redis.hlen(soloGames), report: report.games });

  await waitForRewrite(redis);
}

export function prizeOf(playerId: string): PayoutPosting {
  const { id: prizeId, cents } = PRIZE;
  const unranked = { moves: 0, shortestMoves: 0, winnerCents: cents, bumperCents: 0 };
  const prize = { prizeId, prizeKind: "cash", prizeCents: cents } as const;
  return {
    kind: "PAYOUT",
    currency: "USD",
    campaignId: SOLO_ID,
    gameId: playerId,
    playerId,
    name: "Bench",
    cents,
    ...unranked,
    ...prize,
  };
}
