import { connect, type LaddersClient } from "@ladders/client";
import { DIAL_SETTINGS, formatAddress, readSettings } from "@ladders/service-kit";
import type { ServerOptions } from "../commands/client-command.js";
import { DEFAULT_PORT_BASE, PORT_OFFSETS } from "../serve/services.js";

// Somebody is waiting to hear that the server is down. Streams wait for it without limit.
const CALL_TIMEOUT_MS = 5000;

/** Either flag outranks the settings. */
export function serverAddresses({ host, portBase }: ServerOptions) {
  const settings = readSettings(DIAL_SETTINGS, process.env);
  const isFlagged = host !== undefined || portBase !== undefined;
  const flagged = (offset: number) =>
    formatAddress(host ?? "127.0.0.1", (portBase ?? DEFAULT_PORT_BASE) + offset);

  return {
    game: isFlagged ? flagged(PORT_OFFSETS.game) : settings.LADDERS_GAME_ADDRESS,
    prize: isFlagged ? flagged(PORT_OFFSETS.prize) : settings.LADDERS_PRIZE_ADDRESS,
    ca: settings.LADDERS_TLS_CA_FILE,
  };
}

/** Lends `work` a client with no token. */
export async function withServer<Result>(
  options: ServerOptions,
  work: (client: LaddersClient) => Promise<Result>,
): Promise<Result> {
  const client = connect({ ...serverAddresses(options), timeoutMs: CALL_TIMEOUT_MS });
  try {
    return await work(client);
  } finally {
    client.close();
  }
}
