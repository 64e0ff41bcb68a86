import { describe, expect, it } from "vitest";
import { callerAddress, networkOf, parseTrustedProxies } from "./caller-address.js";

describe("the caller's address", () => {
  const trusted = parseTrustedProxies("10.0.0.0/8, 2001:db8::1");

  it.each([
    ["192.0.2.1", "198.51.100.1", "192.0.2.1"],
    ["10.1.1.1", "", "10.1.1.1"],
    ["10.1.1.1", "not an address", "10.1.1.1"],
    ["::ffff:10.1.1.1", "198.51.100.1", "198.51.100.1"],
    ["2001:db8::1", "203.0.113.9, 198.51.100.1, 10.2.2.2", "198.51.100.1"],
    ["10.1.1.1", "198.51.100.1:50123, 10.2.2.2:443", "198.51.100.1"],
    ["10.1.1.1", "[2001:db8::7]:50123, [2001:db8::1]", "2001:db8::7"],
    ["10.1.1.1", "[::ffff:198.51.100.1]:50123", "198.51.100.1"],
    ["10.1.1.1", "2001:db8::7:443", "2001:db8::7:443"],
    ["192.0.2.1", "198.51.100.1:50123", "192.0.2.1"],
  ])("from %s, forwarded for %j, is %s", (peer, forwardedFor, expected) => {
    expect(callerAddress(peer, forwardedFor, trusted)).toBe(expected);
  });

  it("counts for a whole IPv6 network", () => {
    const addresses = ["2001:db8::1", "2001:0DB8:0:0:ffff::2", "2001:db8:0:1::1", "192.0.2.1"];

    expect(addresses.map(networkOf)).toEqual([
      "2001:db8:0:0::/64",
      "2001:db8:0:0::/64",
      "2001:db8:0:1::/64",
      "192.0.2.1",
    ]);
  });

  it.each(["proxy.example", "10.0.0.0/33", "10.0.0.1,"])("can't be vouched for by %j", (text) => {
    expect(() => parseTrustedProxies(text)).toThrow("must be IP addresses or ranges");
  });
});
