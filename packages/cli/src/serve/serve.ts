import { once } from "node:events";
import type { ListenOptions } from "../commands/listen-options.js";
import { stopSignal } from "../stop-signal.js";
import { readyNotice } from "./ready-notice.js";
import type { ServiceName } from "./services.js";
import { type LocalServices, startLocally } from "./start-locally.js";

export interface ServeOptions extends ListenOptions {
  readonly json?: boolean;
}

/** Runs the services until the process is asked to end. */
export async function serve(services: readonly ServiceName[], options: ServeOptions): Promise<void> {
  const { host, portBase, json } = options;
  const signal = stopSignal();
  const stopRequested = once(signal, "abort").then(() => undefined);

  let local: LocalServices;
  try {
    local = await startLocally({ services, host, portBase, env: process.env, signal });
  } catch (error) {
    if (signal.aborted) return;
    throw error;
  }

  async function announce(): Promise<Error> {
    await local.ready;
    if (!signal.aborted)
      console.log(json ? JSON.stringify(local.addresses) : readyNotice(local, process.env));
    return local.crashed;
  }

  try {
    const crash = await Promise.race([stopRequested, local.crashed, announce()]);
    if (crash) throw crash;
  } finally {
    await local.stop();
  }
}
