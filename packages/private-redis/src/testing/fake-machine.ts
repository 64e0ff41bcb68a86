import { mkdirSync, mkdtempSync, rmSync, writeFileSync } from "node:fs";
import { tmpdir } from "node:os";
import { join } from "node:path";
import { onTestFinished } from "vitest";

/** A PATH with only the given shell scripts on it, and an empty cache. */
export function fakeMachine(scripts: Record<string, string>) {
  const folder = mkdtempSync(join(tmpdir(), "ladders-test-"));
  onTestFinished(() => rmSync(folder, { recursive: true }));

  const env = { PATH: join(folder, "bin"), XDG_CACHE_HOME: join(folder, "it's my cache") };
  mkdirSync(env.PATH);
  for (const [name, script] of Object.entries(scripts)) {
    writeFileSync(join(env.PATH, name), `#!/bin/sh\nPATH=/usr/bin:/bin\n${script}\n`, { mode: 0o755 });
  }
  return { folder, env };
}
