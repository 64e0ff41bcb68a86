/** Each comes after those that it calls. They start in this order, and stop in the reverse. */
export const SERVICE_NAMES = ["board", "prize", "game", "web"] as const;
export type ServiceName = (typeof SERVICE_NAMES)[number];

export const DEFAULT_PORT_BASE = 7400;
export const PORT_OFFSETS = { web: 0, board: 1, game: 2, prize: 3 } as const;

const LOOPBACK_OF_WILDCARD = new Map([
  ["0.0.0.0", "127.0.0.1"],
  ["::", "::1"],
]);

/** How this machine reaches a server of its own that listens on `host`, as written in a URL. */
export function dialHost(host: string): string {
  const reachable = LOOPBACK_OF_WILDCARD.get(host) ?? host;
  return reachable.includes(":") ? `[${reachable}]` : reachable;
}
