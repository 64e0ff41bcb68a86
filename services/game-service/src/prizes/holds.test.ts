import { proto } from "@ladders/contracts";
import { expect, it } from "vitest";
import { joinAs } from "../testing/replica.js";
import { useRedis } from "../testing/use-redis.js";
import { Holds } from "./holds.js";

const newReplica = await useRedis();

const { CAMPAIGN_STATE_OPEN, CAMPAIGN_STATE_PAUSED, CAMPAIGN_STATE_ENDED } = proto.CampaignState;

it("a campaign's lobby that never starts owes everybody's entry back, and has a timer for that", async () => {
  const { create, play, games, timers, time, log } = await newReplica();
  const gameId = await create({ campaignId: "spring" });
  await play(gameId, joinAs("ann"));
  const now = time.now() + 31 * 60_000;
  time.recentReading = () => ({ now, outageEndedAt: 0 });
  const sent = [];

  const game = await games.read(gameId);
  await new Holds(games, { report: async (request) => sent.push(request) }, time, log).report(game);

  expect(timers.of(game)).toContainEqual(expect.objectContaining({ kind: "holds" }));
  expect(sent).toMatchObject([{ campaignId: "spring", gameId, ended: true, playerIds: [] }]);
});

it.each([
  ["alone in an open campaign", ["ann"], {}, CAMPAIGN_STATE_OPEN, ""],
  ["alone in a paused one", ["ann"], {}, CAMPAIGN_STATE_PAUSED, "The campaign is paused"],
  ["alone in one that has ended", ["ann"], {}, CAMPAIGN_STATE_ENDED, "The campaign has ended"],
  ["with company", ["ann", "ben"], {}, CAMPAIGN_STATE_ENDED, ""],
  ["with a bot to come", ["ann"], { botsAfterMs: 600_000 }, CAMPAIGN_STATE_ENDED, ""],
])(
  "a check ends a lobby only if its player waits in vain: %s",
  async (_, ids, setup, campaignState, abandonReason) => {
    const { create, play, games, time, log } = await newReplica();
    const gameId = await create({ campaignId: "spring", ...setup });
    await play(gameId, ...ids.map(joinAs));
    const prizes = {
      call: async () => ({ checks: [{ campaignId: "spring", gameId, campaignState }] }),
      report: async () => {},
    };

    await new Holds(games, prizes, time, log).answerChecks();

    expect(await games.read(gameId)).toMatchObject({ abandonReason });
  },
);
