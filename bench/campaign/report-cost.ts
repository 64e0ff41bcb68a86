import pLimit from "p-limit";
import { MAX_SEATS, STANDARD_PRIZE_TABLE, topPrizeCents } from "../../packages/rules/src/index.js";
import { compareInTurns, type Figures, startMeter } from "../measure/meter.js";
import {
  CAMPAIGN_ID,
  checkEqual,
  type Retailer,
  ROOMY_BUDGET_CENTS,
  waitForRewrite,
  withCampaign,
} from "./retailer.js";

export const REPORT_ENTRIES = { small: 10_000, large: 100_000 };

const REPORTS_PER_TURN = 500;
const TURNS = { warmUp: 4, measured: 6 };
const REPORTS_AT_ONCE = 10;
const GAMES_AT_ONCE = 50;

/** Each size has a stack of its own, or a report that read the whole ledger would cost the same for both. */
export function measureReportCost(): Promise<Figures> {
  return withCampaign(ROOMY_BUDGET_CENTS, (small) =>
    withCampaign(ROOMY_BUDGET_CENTS, async (large) => {
      await fill(small, REPORT_ENTRIES.small);
      await fill(large, REPORT_ENTRIES.large);

      const [smallReportCpuUs, largeReportCpuUs] = await compareInTurns(
        TURNS,
        () => cpuUsPerReport(small),
        () => cpuUsPerReport(large),
      );
      return { smallReportCpuUs, largeReportCpuUs, reportRatio: largeReportCpuUs / smallReportCpuUs };
    }),
  );
}

/** Tells prize-service of games of five new players and one winner, with the calls that game-service would make. */
async function fill({ service, operator, stack }: Retailer, entries: number): Promise<void> {
  const campaignId = CAMPAIGN_ID;
  const cents = topPrizeCents(STANDARD_PRIZE_TABLE);
  const gameIds = Array.from({ length: entries / MAX_SEATS }, (_, index) => `game-${index}`);

  await pLimit(GAMES_AT_ONCE).map(gameIds, async (gameId) => {
    const playerIds = Array.from({ length: MAX_SEATS }, (_, seat) => `${gameId}-player-${seat}`);
    await service.campaign.holdSeats({
      seats: playerIds.map((playerId) => ({ campaignId, gameId, playerId, cents })),
    });

    const winners = [{ playerId: playerIds[0], name: "Bench", moves: 20 }];
    await service.prize.settleGame({ campaignId, gameId, playerIds, winners, shortestMoves: 7 });
  });

  const report = await operator.campaign.getCampaignReport({ campaignId });
  checkEqual("the entries", { made: entries, report: report.entries });
  checkEqual("the games", { made: gameIds.length, report: report.games });

  await waitForRewrite(stack.redis);
}

async function cpuUsPerReport({ operator, stack }: Retailer): Promise<number> {
  const requests = Array.from({ length: REPORTS_PER_TURN }, () => ({ campaignId: CAMPAIGN_ID }));

  const readMeter = startMeter(stack);
  await pLimit(REPORTS_AT_ONCE).map(requests, (request) => operator.campaign.getCampaignReport(request));
  return readMeter().serverCpuUs / REPORTS_PER_TURN;
}
