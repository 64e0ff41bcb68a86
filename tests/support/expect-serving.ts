import { expect } from "vitest";
import type { ServiceProcess } from "../stack/service-process.js";
import { isServing } from "./fragile-stack.js";

/** Each look opens a connection to each service, which at the usual pace would keep half a core busy. */
const INTERVAL_MS = 200;

/** Waits until the health of all these services is as given. */
export async function expectServing(services: readonly ServiceProcess[], serving: boolean): Promise<void> {
  await expect
    .poll(() => Promise.all(services.map(isServing)), { interval: INTERVAL_MS })
    .toEqual(services.map(() => serving));
}
