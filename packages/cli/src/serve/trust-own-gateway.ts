import { isIP } from "node:net";
import type { Environment } from "@ladders/service-kit";

const LOOPBACK = ["127.0.0.0/8", "::1"];

/** Lets a service believe the gateway beside it about who is calling. Otherwise all browsers would share one quota. */
export function trustOwnGateway(env: Environment, host: string): Environment {
  const proxies = [...LOOPBACK, isIP(host) ? host : undefined, env.LADDERS_TRUSTED_PROXIES];
  return { ...env, LADDERS_TRUSTED_PROXIES: proxies.filter(Boolean).join(",") };
}
