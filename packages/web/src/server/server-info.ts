import type { proto } from "@ladders/client/web";
import { computed, signal } from "@preact/signals";
import { server } from "./calls.js";

const RETRY_MS = 5000;
const REFRESH_MS = 30_000;

/** Whom the server lets in. Until it has said, the page assumes the default settings, but promises no prize. */
export const serverInfo = signal<proto.GetServerInfoResponse>({
  guests: true,
  anonymousReads: true,
  practiceReason: "The server has yet to answer",
  practiceCode: "OTHER",
});

/** Whether a standard game would pay now. Campaigns and operators' games may pay even if not. */
export const paysPrizes = computed(() => serverInfo.value.practiceReason === "");

let nextLook: number | undefined;

/**
 * Resolves after one try, so that the page opens while game-service is away. It looks again now and then, since a
 * budget can run out.
 */
export async function loadServerInfo(): Promise<void> {
  const info = await server.game.getServerInfo({}, { retry: false }).catch(() => undefined);
  if (info) serverInfo.value = info;

  clearTimeout(nextLook);
  nextLook = window.setTimeout(loadServerInfo, info ? REFRESH_MS : RETRY_MS);
}
