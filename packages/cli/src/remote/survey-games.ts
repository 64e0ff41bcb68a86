import type { LaddersClient } from "@ladders/client";
import { readPages } from "./server.js";

/** A page has a thousand games, and those that haven't ended are read in full. */
const PAGE_TIMEOUT_MS = 30_000;

/** The games that haven't ended, unlisted ones too, and those that can't be read. */
export async function surveyGames({ game }: LaddersClient) {
  // With a page's deadline, a server that is away would be waited for too long.
  await game.getServerInfo({});

  const found = await readPages(
    ({ pageToken }) => game.surveyGames({ pageToken }, { timeoutMs: PAGE_TIMEOUT_MS }),
    ({ games }) => games.filter(({ live, damaged }) => live || damaged),
  );
  return {
    liveIds: found.filter(({ live }) => live).map(({ id }) => id),
    damagedIds: found.filter(({ damaged }) => damaged).map(({ id }) => id),
  };
}
