import {
  existsSync,
  mkdirSync,
  mkdtempSync,
  readdirSync,
  renameSync,
  rmSync,
  symlinkSync,
  writeFileSync,
} from "node:fs";
import { join } from "node:path";
import { findProgram, quote, type RunOptions, runProgram } from "./programs.js";
import { MIN_REDIS_MAJOR, versionProblem } from "./redis-version.js";

// The system's hooks would act on the system's own lists and cache.
const WITHOUT_HOOKS = ["Pre-Invoke", "Post-Invoke", "Post-Invoke-Success"]
  .map((hook) => `#clear APT::Update::${hook};\n`)
  .join("");

/** The distribution's own signed packages, unpacked rather than installed. */
const APT: PackageManager = {
  program: "apt-get",

  async fetch(folder, scratch, options) {
    const archives = join(scratch, "archives");
    const config = join(scratch, "apt.conf");
    for (const made of [archives, join(scratch, "lists")])
      mkdirSync(join(made, "partial"), { recursive: true });
    writeFileSync(config, WITHOUT_HOOKS);

    const settings = [
      `Dir::State::Lists=${join(scratch, "lists")}`,
      `Dir::State::extended_states=${join(scratch, "extended_states")}`,
      `Dir::Cache=${scratch}`,
      `Dir::Log=${scratch}`,
      "Debug::NoLocking=true",
      "Acquire::Languages=none",
    ].flatMap((setting) => ["-o", setting]);
    const aptGet = (...args: string[]) =>
      runProgram("apt-get", ["-qq", "-c", config, ...settings, ...args], options);

    await aptGet("update");
    // This downloads redis-tools and exactly those of its dependencies that the system lacks.
    await aptGet("install", "--download-only", "--reinstall", "--no-install-recommends", "redis-tools");
    for (const name of readdirSync(archives).filter((each) => each.endsWith(".deb"))) {
      await runProgram("dpkg-deb", ["--extract", join(archives, name), folder], options);
    }

    // Debian ships one program, which is the server when it is called by that name.
    const server = join(folder, "usr/bin/redis-server");
    symlinkSync("redis-check-rdb", server);
    return { server, libraries: [join(folder, "usr/lib"), join(folder, "lib")].flatMap(architectureFolders) };
  },
};

const MICROMAMBA: PackageManager = {
  program: "micromamba",

  async fetch(folder, scratch, options) {
    const prefix = join(folder, "environment");
    const places = ["--root-prefix", scratch, "--prefix", prefix, "--always-copy"];
    const wanted = ["--override-channels", "--channel", "conda-forge", `redis-server>=${MIN_REDIS_MAJOR}`];

    await runProgram("micromamba", ["create", "--yes", "--quiet", ...places, ...wanted], options);
    return { server: join(prefix, "bin/redis-server"), libraries: [] };
  },
};

/** A package manager that can put Redis in a folder, with no root and no change to the system. */
interface PackageManager {
  readonly program: string;
  /** Fills `folder`. Whatever it puts in `scratch` is removed afterwards. */
  fetch(folder: string, scratch: string, options: RunOptions): Promise<FetchedRedis>;
}

interface FetchedRedis {
  readonly server: string;
  /** Folders of shared libraries that the system lacks. */
  readonly libraries: readonly string[];
}

/** Puts a working `redis-server` in `cache`, and gives its path. Each manager that fails adds to `problems`. */
export async function fetchRedis(
  cache: string,
  options: RunOptions,
  problems: string[],
): Promise<string | undefined> {
  for (const manager of [APT, MICROMAMBA].filter(({ program }) => findProgram(program, options.env))) {
    process.stderr.write(`Fetching Redis with ${manager.program} into ${cache} (only this once)...\n`);
    try {
      return await fetchFrom(manager, cache, options);
    } catch (error) {
      options.signal?.throwIfAborted();
      problems.push(`fetching one with ${manager.program} failed: ${(error as Error).message}`);
    }
  }
  return undefined;
}

/** Each fetch has a folder of its own and publishes its launcher last, so nobody ever runs half a copy. */
async function fetchFrom(manager: PackageManager, cache: string, options: RunOptions): Promise<string> {
  mkdirSync(cache, { recursive: true });
  const folder = mkdtempSync(join(cache, `${manager.program}-`));
  const scratch = mkdtempSync(join(folder, "scratch-"));

  try {
    const launcher = join(folder, "launcher");
    writeFileSync(launcher, launcherOf(await manager.fetch(folder, scratch, options)), { mode: 0o755 });
    rmSync(scratch, { recursive: true });

    const problem = await versionProblem(launcher);
    if (problem) throw new Error(`its Redis ${problem}`);

    renameSync(launcher, join(cache, "redis-server"));
    return join(cache, "redis-server");
  } catch (error) {
    rmSync(folder, { recursive: true, force: true });
    throw error;
  }
}

function launcherOf({ server, libraries }: FetchedRedis): string {
  const search = libraries.length > 0 ? `export LD_LIBRARY_PATH=${quote(libraries.join(":"))}\n` : "";
  return `#!/bin/sh\n${search}exec ${quote(server)} "$@"\n`;
}

function architectureFolders(parent: string): string[] {
  const names = existsSync(parent) ? readdirSync(parent) : [];
  return names.filter((name) => name.includes("-linux-")).map((name) => join(parent, name));
}
