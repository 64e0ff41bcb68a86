// Builds earlier releases from this repository's history, for the upgrade tests and the benchmark.
import { execFileSync, spawnSync } from "node:child_process";
import { existsSync, mkdirSync, mkdtempSync, renameSync, rmSync } from "node:fs";
import { homedir } from "node:os";
import { join, resolve } from "node:path";
import { ROOT, runStep } from "./set-up/steps.js";

/** The commit of every release. A line here adds its upgrade tests, and its contender in the benchmark. */
const RELEASES = {
  "1.0": "38053a64d6c08e9257d90215b26d7c0fd963a123",
} as const;

export type Version = keyof typeof RELEASES;
export const VERSIONS = Object.keys(RELEASES) as Version[];

const CACHE = resolve(process.env.XDG_CACHE_HOME || join(homedir(), ".cache"), "ladders", "releases");

/** Where a release's files are once it is built. */
export function releaseFolder(version: Version): string {
  return join(CACHE, RELEASES[version]);
}

/** Has the release install and build itself, with its own lockfile, unless the cache holds it. */
export function buildRelease(version: Version): void {
  const folder = releaseFolder(version);
  if (existsSync(folder)) return;

  requireCommit(version);
  mkdirSync(CACHE, { recursive: true });

  // Only a whole build gets the final name, so neither an interrupted run nor a parallel one sees half of it.
  const draft = mkdtempSync(`${folder}-draft-`);
  process.once("exit", () => rmSync(draft, { recursive: true, force: true }));

  const archive = execFileSync("git", ["archive", RELEASES[version]], { cwd: ROOT, maxBuffer: Infinity });
  execFileSync("tar", ["-x", "-C", draft], { input: archive });
  runStep(`Building release ${version} for ${CACHE}`, ["npm", "--prefix", draft, "run", "--silent", "build"]);

  if (!existsSync(folder)) renameSync(draft, folder);
}

function requireCommit(version: Version): void {
  const commit = RELEASES[version];
  if (spawnSync("git", ["cat-file", "-e", commit], { cwd: ROOT }).status === 0) return;

  throw new Error(
    `release ${version} is built from commit ${commit}, which this copy of the repository lacks. ` +
      "In a shallow clone, run `git fetch --unshallow`; otherwise, clone the repository with git.",
  );
}
