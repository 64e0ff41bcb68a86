import { readdirSync } from "node:fs";
import { join } from "node:path";
import { describe, expect, inject, it, onTestFinished } from "vitest";
import { LaddersProcess, runLadders, temporaryFolder } from "../stack/index.js";
import { run } from "./shell.js";

const GIT_URL = `git+${inject("gitUrl")}`;

/** Each installs the package, and gives the path of its command. */
const INSTALLS = {
  "from a tarball": async () => join(inject("examplesFolder"), "node_modules/.bin/ladders"),

  // npm prepares it as for a local install, and also hands `--global` down to the set-up.
  async "globally from a git URL"() {
    const folder = temporaryFolder();
    await run(["npm", "install", "--global", "--prefix", folder, "--install-links", GIT_URL], folder);
    return join(folder, "bin/ladders");
  },
};

describe("the package", () => {
  it.each(Object.keys(INSTALLS))(
    "plays, demonstrates and serves its page and JSON when installed %s",
    async (way) => {
      const program = await INSTALLS[way]();
      const cwd = temporaryFolder();

      const game = await runLadders(["play", "--random-board", "--players", "Ann,Ben"], { program, cwd });
      expect(game).toMatchObject({ code: 0, stdout: expect.stringMatching(/has won the game/) });
      expect((await run([program, "demo"], cwd)).stdout).toMatch(/wallet/i);

      const env = { LADDERS_DATA_DIR: cwd };
      const server = new LaddersProcess(["serve", "--port-base", "0", "--json"], { program, cwd, env });
      onTestFinished(() => server.stop());
      const { web } = JSON.parse((await server.printed(/.*\n/))[0]);

      for (const path of ["/", "/admin"]) {
        const page = await (await fetch(new URL(path, web))).text();
        const [, script] = /<script[^>]* src="([^"]+)"/.exec(page);
        expect((await fetch(new URL(script, web))).headers.get("content-type")).toContain("javascript");
      }

      const signUp = {
        method: "POST",
        headers: { "content-type": "application/json" },
        body: '{"name": "Ada"}',
      };
      const guest = await fetch(new URL("ladders.game.v1.GameService/CreatePlayer", web), signUp);
      expect(await guest.json()).toMatchObject({ player: { name: "Ada" } });
      expect((await server.stop()).code).toBe(0);
    },
  );

  it("holds what users need, and no source or tests", () => {
    const files = readdirSync(join(inject("examplesFolder"), "node_modules/ladders"), { recursive: true });

    expect(files).toEqual(
      expect.arrayContaining([
        "proto/ladders/game/v1/game_service.proto",
        "docs/api.md",
        "dist/lib/package.json",
        "monitoring/alerts.yml",
        // For operators who change the rules.
        "monitoring/alerts.test.yml",
        "monitoring/dashboard.json",
      ]),
    );
    expect(files.filter((name) => /^(packages|services|tests)\b|\.test\.(?!yml$)/.test(name))).toEqual([]);
  });
});
