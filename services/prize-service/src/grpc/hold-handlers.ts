import type { proto } from "@ladders/contracts";
import { MAX_SEATS } from "@ladders/rules";
import {
  campaignIdField,
  type Handlers,
  idField,
  integerField,
  optionalCampaignIdField,
  optionalIdField,
  parseRequest,
} from "@ladders/service-kit";
import { z } from "zod";
import type { Admissions } from "../campaigns/admissions.js";
import { batchOf, MAX_BATCH, refusalOf } from "./batches.js";
import { timeField } from "./requests.js";

const MAX_HOLD_CENTS = 1_000_000_000;

const mostCentsField = integerField(0, MAX_HOLD_CENTS).optional();

const WANTED_SEAT = z.object({
  campaignId: campaignIdField,
  gameId: idField,
  playerId: idField,
  guest: z.boolean(),
  cents: integerField(1, MAX_HOLD_CENTS),
  attemptId: optionalIdField,
  expireTime: timeField,
  mostCents: mostCentsField,
});
type WantedSeat = z.output<typeof WANTED_SEAT>;

const HELD_GAME = z.object({
  campaignId: optionalCampaignIdField,
  gameId: idField,
  sequence: z.int(),
  ended: z.boolean(),
  playerIds: z.array(idField).max(MAX_SEATS, `must have at most ${MAX_SEATS} players`),
  mostCents: mostCentsField,
  attemptId: optionalIdField,
  readTime: timeField,
});

const HOLD_SEATS = z.object({ seats: batchOf(WANTED_SEAT) });
const RELEASE_HOLDS = z.object({ games: batchOf(HELD_GAME) });

/** The calls with which game-service keeps a campaign's holds in step with its seats. */
export function holdHandlers(admissions: Admissions) {
  async function hold(seats: readonly WantedSeat[]): Promise<proto.HoldOutcome[]> {
    const { attemptId: id, campaignId, gameId, cents, mostCents, expireTime = 0 } = seats[0] as WantedSeat;
    const players = seats.map(({ playerId, guest }) => ({ id: playerId, guest }));

    const { held, refusals } = await admissions
      .hold({ id, campaignId, gameId, players, cents, mostCents, expiresAt: expireTime })
      .catch((error: unknown) => ({ held: false, refusals: Array(seats.length).fill(refusalOf(error)) }));

    return refusals.map(({ reason = "", message = "", metadata = {} } = {}) => ({
      held,
      reason,
      message,
      metadata,
    }));
  }

  return {
    async holdSeats(request) {
      const attempts = groupByAttempt(parseRequest(HOLD_SEATS, request).seats);
      return { outcomes: (await Promise.all(attempts.map(hold))).flat() };
    },

    async releaseHolds(request) {
      await Promise.all(parseRequest(RELEASE_HOLDS, request).games.map((game) => admissions.release(game)));
      return {};
    },

    takeHoldChecks: async () => ({ checks: await admissions.takeChecks(MAX_BATCH) }),
  } satisfies Partial<Handlers<proto.CampaignServiceDefinition>>;
}

/** Groups the seats by attempt. The seats of one attempt are next to each other in the request. */
function groupByAttempt(seats: readonly WantedSeat[]): WantedSeat[][] {
  const attempts: WantedSeat[][] = [];

  for (const seat of seats) {
    const attempt = attempts.at(-1);
    if (seat.attemptId !== "" && attempt?.[0]?.attemptId === seat.attemptId) attempt.push(seat);
    else attempts.push([seat]);
  }
  return attempts;
}
