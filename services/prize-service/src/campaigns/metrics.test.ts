import { register } from "prom-client";
import { expect, test } from "vitest";
import { campaignKeys } from "../ledger/stored-format.js";
import { connectLikeService, useRedis } from "../testing/service.js";
import { Campaigns } from "./campaigns.js";
import { reportCampaigns } from "./metrics.js";

const redis = useRedis();

const TERMS = {
  title: 'A "title"\n',
  prizeTable: { winnerCents: 100, bumperCents: [] },
  budgetCents: 1000,
  timeZone: "UTC",
  entriesPerDay: 0,
  entriesPerPlayer: 0,
  allowGuests: true,
  paused: false,
};

async function report(campaigns) {
  await reportCampaigns(campaigns);
  return (await register.metrics()).split("\n").filter((line) => line.startsWith("ladders_campaign_"));
}

test("a campaign has its series until it ends", async () => {
  const campaigns = new Campaigns(await connectLikeService(redis));
  await campaigns.create("spring", TERMS);
  await redis.client.hset(campaignKeys("spring").campaign, "paid", 900);

  expect(await report(campaigns)).toEqual([
    'ladders_campaign_budget_cents{campaign="spring"} 1000',
    'ladders_campaign_paid_cents{campaign="spring"} 900',
    'ladders_campaign_state{campaign="spring",state="open"} 0',
    'ladders_campaign_state{campaign="spring",state="paused"} 0',
    'ladders_campaign_state{campaign="spring",state="scheduled"} 0',
    'ladders_campaign_state{campaign="spring",state="spent"} 1',
  ]);

  await campaigns.update("spring", { startTime: 1, endTime: 2 });
  expect(await report(campaigns)).toEqual([]);
});

test("of too many campaigns, those are kept that are open and nearest to their budgets", async () => {
  const campaigns = new Campaigns(await connectLikeService(redis));
  await Promise.all(
    Array.from({ length: 210 }, (_, index) =>
      campaigns.create(`c${index}`, { ...TERMS, paused: index < 105 }),
    ),
  );
  await campaigns.create("zenith", TERMS);
  await redis.client.hset(campaignKeys("zenith").campaign, "paid", 500);

  const lines = await report(campaigns);

  expect(lines.filter((line) => line.endsWith('state="open"} 1'))).toHaveLength(100);
  expect(lines).toHaveLength(600);
  expect(lines).toContain('ladders_campaign_paid_cents{campaign="zenith"} 500');
});
