import type { proto } from "@ladders/client/web";
import { signal } from "@preact/signals";
import { server } from "./calls.js";

const RETRY_MS = 5000;

/** Whom the server lets in. Until it has said, the page assumes the default settings. */
export const serverInfo = signal<proto.GetServerInfoResponse>({ guests: true, anonymousReads: true });

/** Resolves after one try, so that the page opens while game-service is away, and goes on trying. */
export async function loadServerInfo(): Promise<void> {
  try {
    serverInfo.value = await server.game.getServerInfo({}, { retry: false });
  } catch {
    setTimeout(loadServerInfo, RETRY_MS);
  }
}
