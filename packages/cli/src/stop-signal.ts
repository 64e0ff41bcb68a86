const STOP_SIGNALS = ["SIGINT", "SIGTERM", "SIGHUP"] as const;
const STOP_LIMIT_MS = 20_000;

/**
 * Aborts when the process is asked to end, and ends it by force if stopping hangs. A second signal changes
 * nothing, since one Ctrl-C arrives twice under npm: from the terminal, and passed on.
 */
export function stopSignal(): AbortSignal {
  const controller = new AbortController();
  for (const name of STOP_SIGNALS) process.on(name, () => controller.abort());

  controller.signal.addEventListener("abort", () => setTimeout(giveUp, STOP_LIMIT_MS).unref());
  return controller.signal;
}

function giveUp(): never {
  process.stderr.write(`ladders: couldn't stop cleanly within ${STOP_LIMIT_MS / 1000} s\n`);
  process.exit(1);
}
