const LOOPBACK_OF_WILDCARD = new Map([
  ["0.0.0.0", "127.0.0.1"],
  ["::", "::1"],
]);

/** How this machine reaches a server of its own that listens on `host`, as written in a URL. */
export function dialHost(host: string): string {
  const reachable = LOOPBACK_OF_WILDCARD.get(host) ?? host;
  return reachable.includes(":") ? `[${reachable}]` : reachable;
}
