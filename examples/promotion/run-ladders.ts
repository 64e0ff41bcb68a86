// A real shop runs Ladders as a service of its own, and needs nothing in this file.
import { spawn } from "node:child_process";
import { once } from "node:events";
import { mkdtemp, rm } from "node:fs/promises";
import { tmpdir } from "node:os";
import { join } from "node:path";
import { createInterface } from "node:readline";
import { fileURLToPath } from "node:url";

const PROGRAM = fileURLToPath(new URL("dist/ladders.js", import.meta.resolve("ladders/package.json")));

type Addresses = Record<"web" | "game" | "prize", string>;

/** Runs `ladders serve` on free loopback ports for as long as `use` takes, then stops it and deletes its data. */
export async function runLadders(
  settings: Record<string, string>,
  use: (addresses: Addresses) => Promise<void>,
): Promise<void> {
  const folder = await mkdtemp(join(tmpdir(), "ladders-promotion-"));
  // A shell that is set up for a real server must not have this play on it.
  const inherited = Object.entries(process.env).filter(([name]) => !name.startsWith("LADDERS_"));

  const ladders = spawn(process.execPath, [PROGRAM, "serve", "--port-base", "0", "--json"], {
    env: { ...Object.fromEntries(inherited), ...settings, LADDERS_DATA_DIR: folder },
    stdio: ["ignore", "pipe", "inherit"],
  });
  const ended = once(ladders, "close");

  try {
    const ready = await Promise.race([
      once(createInterface(ladders.stdout), "line"),
      ended.then(() => undefined),
    ]);
    if (!ready) throw new Error("Ladders didn't start; its reason is above");

    await use(JSON.parse(ready[0]));
  } finally {
    ladders.kill();
    await ended;
    await rm(folder, { recursive: true });
  }
}
