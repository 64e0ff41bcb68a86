import { once, setMaxListeners } from "node:events";
import type { LoadOptions } from "../commands/load.js";
import { counted } from "../phrases.js";
import { serverAddresses, withServer } from "../remote/with-server.js";
import { stopSignal } from "../stop-signal.js";
import { adviceOn, formatProgress, formatReport } from "./format-report.js";
import { chooseIdentities } from "./identities.js";
import { playTable } from "./play-table.js";
import { type LoadReport, reportSoFar } from "./report.js";
import type { Run } from "./run.js";
import { startTally } from "./tally.js";

const PROGRESS_INTERVAL_MS = 2000;
const CALL_TIMEOUT_MS = 15_000;

export async function runLoad(options: LoadOptions): Promise<void> {
  const report = await withServer(options, async (client) =>
    measure(options, await chooseIdentities(client, options.guests ?? false)),
  );

  console.log(options.json ? JSON.stringify(report) : formatReport(report));
  for (const advice of adviceOn(report)) console.error(advice);
  if (report.errors.length > 0) process.exitCode = 1;
}

async function measure(options: LoadOptions, identities: Run["identities"]): Promise<LoadReport> {
  const controller = new AbortController();
  const { signal } = controller;
  const stop = () => controller.abort();
  setMaxListeners(0, signal);
  stopSignal().addEventListener("abort", stop);
  if (options.seconds) setTimeout(stop, options.seconds * 1000).unref();

  const server = { ...serverAddresses(options), timeoutMs: CALL_TIMEOUT_MS };
  const tableCount = Math.min(options.concurrency, options.games ?? options.concurrency);
  const who = identities.kind === "guests" ? "as guests" : "with minted tokens";
  console.error(`Playing ${counted(tableCount, "game")} at a time on ${server.game}, ${who}`);

  const run = { options, identities, tally: startTally(), signal };
  const progress = showProgress(run);
  const tables = Promise.all(Array.from({ length: tableCount }, () => playTable(run, server)));

  try {
    await Promise.race([tables, once(signal, "abort")]);
    // Leaving the unfinished games comes after, and is no part of the figures.
    return reportSoFar(run);
  } finally {
    clearInterval(progress);
    stop();
    await tables;
  }
}

function showProgress(run: Run): NodeJS.Timeout {
  let before = { moves: 0, seconds: 0 };

  return setInterval(() => {
    const report = reportSoFar(run);
    console.error(formatProgress(report, before));
    before = report;
  }, PROGRESS_INTERVAL_MS);
}
