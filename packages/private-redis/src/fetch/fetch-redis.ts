import { mkdirSync, mkdtempSync, renameSync, rmSync, writeFileSync } from "node:fs";
import { join } from "node:path";
import { findProgram } from "../find-program.js";
import type { RunOptions } from "../run-program.js";
import { versionFault } from "../version-fault.js";
import { APT } from "./apt.js";
import { MICROMAMBA } from "./micromamba.js";
import type { Copy, Source } from "./source.js";

/** Puts a working `redis-server` in `cache`, and gives its path. Each source that fails adds to `faults`. */
export async function fetchRedis(
  cache: string,
  options: RunOptions,
  faults: string[],
): Promise<string | undefined> {
  for (const source of [APT, MICROMAMBA].filter(({ program }) => findProgram(program, options.env))) {
    process.stderr.write(`Fetching Redis with ${source.program} into ${cache} (only this once)...\n`);
    try {
      return await fetchFrom(source, cache, options);
    } catch (error) {
      options.signal?.throwIfAborted();
      faults.push(`fetching one with ${source.program} failed: ${(error as Error).message}`);
    }
  }
  return undefined;
}

/** Each fetch has a folder of its own and publishes its launcher last, so nobody ever runs half a copy. */
async function fetchFrom(source: Source, cache: string, options: RunOptions): Promise<string> {
  mkdirSync(cache, { recursive: true });
  const folder = mkdtempSync(join(cache, `${source.program}-`));
  const scratch = mkdtempSync(join(folder, "scratch-"));

  try {
    const launcher = join(folder, "launcher");
    writeFileSync(launcher, launcherOf(await source.fetch(folder, scratch, options)), { mode: 0o755 });
    rmSync(scratch, { recursive: true });

    const fault = await versionFault(launcher);
    if (fault) throw new Error(`its Redis ${fault}`);

    renameSync(launcher, join(cache, "redis-server"));
    return join(cache, "redis-server");
  } catch (error) {
    rmSync(folder, { recursive: true, force: true });
    throw error;
  }
}

function launcherOf({ server, libraries }: Copy): string {
  const quote = (text: string) => `'${text.replaceAll("'", "'\\''")}'`;
  const search = libraries.length > 0 ? `export LD_LIBRARY_PATH=${quote(libraries.join(":"))}\n` : "";
  return `#!/bin/sh\n${search}exec ${quote(server)} "$@"\n`;
}
