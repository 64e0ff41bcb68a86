import type { Logger } from "../monitoring/logger.js";
import { readDestinations } from "./settings.js";

/** Turns tracing on for the services that this process starts afterwards, if its environment asks for that. */
export async function startTracing(log: Logger): Promise<{ stop(): Promise<void> } | undefined> {
  try {
    const destinations = readDestinations(process.env);
    if (destinations.length === 0) return undefined;

    const tracing = await (await import("./sdk.js")).startSdk(destinations, log);
    log.info({ destinations }, "tracing is on");
    return tracing;
  } catch (error) {
    // These settings are often made for a whole cluster, so one that we can't follow must not keep a service down.
    log.warn({ reason: (error as Error).message }, "tracing stays off");
    return undefined;
  }
}
