// Calls as the member of staff who is signed in, with refusals in the server's own words.
import { InputError } from "@ladders/board-input";
import { type ErrorReason, type LaddersClient, LaddersError, type proto } from "@ladders/client/web";
import { RuleError } from "@ladders/rules";
import { readHead, useGrowingList } from "@ladders/web/components/paging.tsx";
import { asSentence } from "@ladders/web/language/formats.ts";
import { server, useQuery } from "@ladders/web/server/calls.ts";
import { Outage, toUserError, UserError } from "@ladders/web/server/errors.ts";
import { useState } from "preact/hooks";
import { setToken, token } from "./session.js";

const REFRESH_MS = 15_000;
const LIST_STEP = 50;
const MOST_CAMPAIGNS = 10_000;

const TOKEN_REFUSALS: Partial<Record<ErrorReason, string>> = {
  TOKEN_INVALID: "This server doesn't accept the token that you came with.",
  TOKEN_EXPIRED: "Your sign-in has expired.",
  BLOCKED: "Your access has been revoked.",
};

export type Work<Result> = (client: LaddersClient) => Promise<Result>;

export async function asMember<Result>(work: Work<Result>): Promise<Result> {
  const used = token.peek();
  try {
    return await work(server.withToken(used));
  } catch (error) {
    const refusal = error instanceof LaddersError && TOKEN_REFUSALS[error.reason];
    if (refusal && used === token.peek()) setToken("", refusal);
    throw explained(error);
  }
}

/** An error that is no refusal, such as an outage or a bug, stays as it is. */
export function explained(error: unknown): unknown {
  if (error instanceof InputError || error instanceof RuleError) return new UserError(inWords(error.message));

  const isRefusal = error instanceof LaddersError && !(toUserError(error) instanceof Outage);
  return isRefusal ? new UserError(inWords(error.detail)) : error;
}

/** A message may begin with a field's path: `campaign.solo.prizes[0].cells` becomes "Prize 1: cells". */
function inWords(message: string): string {
  const spelt = message.replace(/^[a-z][\w.[\]]*(?= )/, (path) =>
    path
      .replace(/^(campaign\.)?(solo\.)?/, "")
      .replace(/^prizes\[(\d+)]/, (_, index) => `prize ${Number(index) + 1}:`)
      .replace("budget_cents", "budget")
      .replace(/\bcents$/, "value in cents")
      .replace(/^data$/, "the file")
      .replace(/[._]/g, " "),
  );
  return asSentence(spelt);
}

/** Reads now, after `reload`, and with `isLive` every so often. The last value stays meanwhile. */
export function useRead<Value>(read: Work<Value>, { isLive = false } = {}) {
  const [reloads, setReloads] = useState(0);
  const { lastValue, error } = useQuery(
    String(reloads),
    () => asMember(read),
    isLive ? REFRESH_MS : undefined,
  );
  return { value: lastValue, error, reload: () => setReloads((count) => count + 1) };
}

/** A paged list that grows on request. */
export function useList<Page extends { nextPageToken: string }, Item>(
  readPage: (client: LaddersClient, page: { pageSize: number; pageToken: string }) => Promise<Page>,
  itemsOf: (page: Page) => readonly Item[],
) {
  return useGrowingList(
    (count) => asMember((client) => readHead(count, (page) => readPage(client, page), itemsOf)),
    { step: LIST_STEP, refreshMs: REFRESH_MS },
  );
}

export async function readCampaigns({ campaign }: LaddersClient): Promise<readonly proto.Campaign[]> {
  const { items } = await readHead(MOST_CAMPAIGNS, campaign.listCampaigns, (page) => page.campaigns);
  return items;
}
