import { mkdirSync, writeFileSync } from "node:fs";
import { constants } from "node:os";
import { join } from "node:path";
import { CONTENDERS } from "./contenders.js";
import type { Figures } from "./measure/meter.js";
import { type Options, readOptions } from "./options.js";
import { describeMachine } from "./report/machine.js";
import { formatFigures, toMarkdown } from "./report/markdown.js";
import { type Result, summarize } from "./report/summary.js";

/** The rows take turns, so that a busy minute slows them all alike. */
async function measureAll({
  rows,
  passes,
  seconds,
  ledgerEntries,
  profile,
  outFolder,
}: Options): Promise<Result[]> {
  const runs = rows.map((row) => ({ row, figures: [] as Figures[] }));

  for (let pass = 1; pass <= passes; pass++) {
    for (const { row, figures } of runs) {
      if (row.runsOnce && pass > 1) continue;

      const startMs = performance.now();
      const name = `${row.scenario}.${row.contender}`;
      const profilePrefix = profile ? join(outFolder, `${name}.${pass}`) : undefined;
      process.stderr.write(`Pass ${pass} of ${passes}, ${name}: `);

      const measured = await row.measure({ seconds, ledgerEntries, profilePrefix });
      figures.push(measured);
      console.error(
        `${formatFigures(measured)} (took ${Math.round((performance.now() - startMs) / 1000)} s)`,
      );
    }
  }
  return runs.map(({ row, figures }) => summarize(row, figures));
}

async function main(options: Options): Promise<void> {
  const { rows, passes, seconds, profile, outFolder } = options;
  if (process.platform !== "linux") throw new Error("this needs Linux, since it reads CPU time from /proc");

  const preparations = new Set(rows.map(({ contender }) => CONTENDERS[contender].prepare));
  for (const prepare of preparations) prepare?.();
  mkdirSync(outFolder, { recursive: true });

  const machine = await describeMachine();
  const results = await measureAll(options);
  const report = { machine, passes, seconds, profiled: profile, results };

  const json = JSON.stringify(report, undefined, 2);
  const markdown = toMarkdown(report);
  writeFileSync(join(outFolder, "report.json"), `${json}\n`);
  writeFileSync(join(outFolder, "report.md"), `${markdown}\n`);
  console.log(options.json ? json : markdown);
  console.error(`\nSaved in ${outFolder}`);
}

// Only an orderly exit ends the child processes.
for (const signal of ["SIGINT", "SIGTERM", "SIGHUP"] as const) {
  process.on(signal, () => process.exit(128 + constants.signals[signal]));
}

await main(readOptions()).catch((error: Error) => {
  console.error(`\nbench: ${error.message}`);
  process.exit(1);
});
