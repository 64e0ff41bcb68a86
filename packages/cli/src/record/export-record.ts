import { fetchRecord, formatRecord, type GameRecord } from "@ladders/client";
import type { ServerOptions } from "../commands/client-command.js";
import { withServer } from "../remote/with-server.js";

const DOWNLOAD_TIMEOUT_MS = 60_000;

export async function exportRecord(gameId: string, options: ServerOptions): Promise<void> {
  process.stdout.write(formatRecord(await downloadRecord(gameId, options)));
}

export function downloadRecord(gameId: string, options: ServerOptions): Promise<GameRecord> {
  const signal = AbortSignal.timeout(DOWNLOAD_TIMEOUT_MS);
  return withServer(options, (client) => fetchRecord(client, gameId, { signal }));
}
