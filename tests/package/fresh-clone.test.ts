import { existsSync, readdirSync, writeFileSync } from "node:fs";
import { join } from "node:path";
import { expect, inject, it } from "vitest";
import { temporaryFolder } from "../stack/index.js";
import { run } from "./shell.js";

it("sets a bare clone up by itself, once, in a folder with a space and with an empty cache", async () => {
  const folder = temporaryFolder();
  const clone = join(folder, "my clone");
  const env = { XDG_CACHE_HOME: join(folder, "my cache"), TMPDIR: temporaryFolder(), NODE_ENV: "production" };
  const ladders = (args, cwd = clone) => run(["npm", "run", "--silent", "ladders", "--", ...args], cwd, env);
  await run(["git", "clone", inject("gitUrl"), clone], folder);

  const first = await ladders(["board", "generate", "--seed", "one", "--json"]);
  expect(first.stderr).toContain("Installing dependencies");
  expect(first.stdout).toBe((await ladders(["board", "generate", "--seed", "one", "--json"])).stdout);

  writeFileSync(join(clone, "docs", "board.json"), first.stdout);
  expect((await ladders(["board", "solve", "board.json"], join(clone, "docs"))).stderr).toBe("");

  const demo = await run(["npm", "run", "demo"], clone, env);
  expect(demo.stdout).toMatch(/wallet/i);
  expect(readdirSync(env.TMPDIR).filter((name) => name.startsWith("ladders"))).toEqual([]);

  const tests = await run(["npm", "test", "--", "packages/private-redis/src/private-redis"], clone, env);
  expect(tests.stdout).toContain("passed");
  expect(existsSync(join(clone, "package-lock.json"))).toBe(false);
});
