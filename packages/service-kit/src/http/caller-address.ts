import { randomBytes } from "node:crypto";
import { BlockList, isIP } from "node:net";

/**
 * A gateway sends this secret with each call, so that the services in its own process believe what it says about the
 * caller's address. We can't simply trust loopback, because any program on the machine could then claim any address.
 */
export const SAME_PROCESS = { header: "x-ladders-process", key: randomBytes(16).toString("hex") };

/** Reads addresses and CIDR ranges, separated by commas. */
export function parseTrustedProxies(text: string): BlockList {
  const proxies = new BlockList();

  for (const part of text.split(",")) {
    const [, address = "", prefix] = /^([^/]+)(?:\/(\d+))?$/.exec(part.trim()) ?? [];
    const bits = isIP(address) === 4 ? 32 : 128;
    if (!isIP(address) || Number(prefix ?? 0) > bits) {
      throw new Error("must be IP addresses or ranges such as 10.0.0.0/8, separated by commas");
    }
    proxies.addSubnet(address, Number(prefix ?? bits), familyOf(address));
  }
  return proxies;
}

/**
 * Who is really calling. Each proxy appends the address it saw to `x-forwarded-for`, so the list is read from
 * its end, and only as far as trusted proxies wrote it.
 */
export function callerAddress(peer: string, forwardedFor: string, trusted: BlockList | undefined): string {
  let address = withoutIpv4Prefix(peer);

  for (const hop of forwardedFor.split(",").reverse()) {
    const claimed = withoutIpv4Prefix(withoutPort(hop.trim()));
    if (!isIP(claimed) || !trusted?.check(address, familyOf(address))) break;
    address = claimed;
  }
  return address;
}

/** The network that a rate limit counts: an IPv4 address, or an IPv6 /64, since one subscriber has a whole /64. */
export function networkOf(address: string): string {
  if (isIP(address) !== 6) return address;

  const [head = [], tail = []] = address.split("::").map((half) => half.split(":").filter(Boolean));
  const groups = [...head, ...Array<string>(8 - head.length - tail.length).fill("0"), ...tail];
  const prefix = groups.slice(0, 4).map((group) => Number.parseInt(group, 16).toString(16));
  return `${prefix.join(":")}::/64`;
}

function familyOf(address: string): "ipv4" | "ipv6" {
  return isIP(address) === 4 ? "ipv4" : "ipv6";
}

/** Some proxies write `192.0.2.1:port` or `[2001:db8::1]:port`. */
function withoutPort(hop: string): string {
  const [, ipv4, ipv6] = /^(?:([\d.]+)|\[(.+)\])(?::\d+)?$/.exec(hop) ?? [];
  return ipv4 ?? ipv6 ?? hop;
}

function withoutIpv4Prefix(address: string): string {
  return address.replace(/^::ffff:(?=\d+\.)/i, "");
}
