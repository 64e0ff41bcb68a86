import { type Game, mostPayableCents } from "@ladders/rules";
import { RpcError } from "@ladders/service-kit";
import type { Claims } from "../creation/claims.js";
import type { Creator } from "../creation/creator.js";
import type { Planner } from "../creation/planner.js";
import { type Draft, draftGame } from "../games/games.js";
import type { Holds } from "../prizes/holds.js";
import { randomId } from "../random-id.js";
import type { Outcome } from "./arrivals.js";
import type { Entrant } from "./entrant.js";

interface TablesOptions {
  readonly planner: Planner;
  readonly creator: Creator;
  readonly claims: Claims;
  readonly holds: Holds;
}

/** Seats five entrants in one step. A single commit creates their game, seats them and starts it. */
export class Tables {
  readonly #options: TablesOptions;

  constructor(options: TablesOptions) {
    this.#options = options;
  }

  async seat(entrants: readonly Entrant[]): Promise<Outcome[]> {
    const { planner, holds } = this.#options;
    const { campaignId, sender } = entrants[0] as Entrant;
    const forAll = (outcome: Outcome) => entrants.map(() => outcome);

    const plan = await planner.plan(planner.quickRequest(campaignId), sender).catch(unlessRateLimited);
    if (!plan) return forAll("lobby");

    const draft = draftGame(
      randomId(),
      plan,
      entrants.map(({ player }) => player),
    );
    const mostCents = campaignId ? mostPayableCents(draft, draft.dice) : undefined;
    const attempt = await holds.attempt(
      draft.setup,
      entrants.map(({ sender }) => sender.caller),
      mostCents,
    );

    if (!attempt.isHeld) {
      // A budget that has no room for five may have room for some.
      return attempt.refusals.map((refusal) => (refusal?.reason === "CAMPAIGN_BUSY" ? "lobby" : refusal));
    }

    const isWanted = () => attempt.isInTime() && !entrants.some(({ sender }) => sender.closed);
    const outcome = await this.#store(draft, entrants, isWanted);

    if (outcome && !(outcome instanceof Error)) void attempt.finish(outcome, "confirm");
    else await attempt.finish(undefined);
    return forAll(outcome);
  }

  /**
   * Points the entrants' claims at the draft, and stores it. If the game was certainly not stored, this drops the
   * claims and returns a refusal or undefined. It throws only if the outcome is unknown.
   */
  async #store(
    draft: Draft,
    entrants: readonly Entrant[],
    isWanted: () => boolean,
  ): Promise<Game | RpcError | undefined> {
    const { creator, claims } = this.#options;
    const { id } = draft.setup;

    const claimed = await Promise.all(
      entrants.map(({ claimKey, claim }) => claims.swap(claimKey, claim, id)),
    );
    const outcome = claimed.every(Boolean)
      ? await creator.store(draft, isWanted).catch(unlessUnknown)
      : undefined;

    if (!outcome || outcome instanceof Error)
      await Promise.all(entrants.map(({ claimKey }) => claims.drop(claimKey, id)));
    return outcome;
  }
}

/** The plan is made in the first entrant's name, and their rate limit must not turn the others away. */
function unlessRateLimited(error: unknown): undefined {
  if (error instanceof RpcError && error.reason === "RATE_LIMITED") return undefined;
  throw error;
}

function unlessUnknown(error: unknown): RpcError {
  if (error instanceof RpcError && error.reason === "TOO_MANY_GAMES") return error;
  throw error;
}
