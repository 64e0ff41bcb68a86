import { rmSync, writeFileSync } from "node:fs";
import { join } from "node:path";
import { build } from "esbuild";
import { afterAll, beforeAll, describe, expect, inject, it, onTestFinished } from "vitest";
import { type DedicatedStack, startStack } from "../stack/index.js";
import { run } from "./shell.js";

const folder = inject("examplesFolder");
let stack: DedicatedStack;

beforeAll(async () => {
  stack = await startStack();
});
afterAll(() => stack?.stop());

function addFile(name, text) {
  writeFileSync(join(folder, name), text);
  onTestFinished(() => rmSync(join(folder, name)));
}

describe("a project that has installed the package", () => {
  it("type-checks the examples, and finds real types behind every export", async () => {
    addFile(
      "misuse.ts",
      `import { connect } from "ladders/client";
       import { connectWeb } from "ladders/client/web";
       import { generateBoard, STANDARD_RULES } from "ladders/rules";
       // @ts-expect-error
       connect().game.roll({ moveNumber: "one" });
       // @ts-expect-error
       connectWeb("").prize.getWallet({ player: "" });
       // @ts-expect-error
       generateBoard("seed", {}, STANDARD_RULES).board.dragons;`,
    );

    await expect(run(["npm", "run", "typecheck"], folder)).resolves.toBeDefined();
  });

  it("type-checks requests without their newer fields, and reads those of a game as always there", async () => {
    addFile(
      "released.ts",
      `import type { proto } from "ladders/client";
       export const attach: proto.PlayRequest = {
         action: { $case: "attach", value: { gameId: "g", afterSequence: 0 } },
       };
       export const join: proto.QuickJoinRequest = { clientSeed: "" };
       export const spec: proto.BoardSpec = { seed: "", size: 100 };
       export const places = (game: proto.Game): string[] => game.places;
       // @ts-expect-error
       export const empty: proto.QuickJoinRequest = {};`,
    );

    await expect(run(["npm", "run", "typecheck"], folder)).resolves.toBeDefined();
  });

  it("plays two typed bots against each other", async () => {
    const { game } = await (await stack.newPlayer()).game.createGame({ autoStartPlayers: 2 });
    const bot = (name) => run(["npm", "run", "bot", "--", name, game.id], folder, stack.env);

    const outputs = (await Promise.all([bot("Ada"), bot("Ben")])).map(({ stdout }) => stdout);

    expect(outputs.join("")).toMatch(/won, and has \$[1-9]\d+\.00/);
    expect(outputs).toEqual(Array(2).fill(expect.stringContaining("The dice and the moves check out")));
  });

  it("plays a game through the shipped protos", async () => {
    const { stdout } = await run(["npm", "run", "proto-loader"], folder, stack.env);

    expect(stdout).toMatch(/(Ada|Ben) won on cell 100 after \d+ moves/);
  });

  it("runs the rules", async () => {
    addFile(
      "prize.js",
      `import { prizeFor, STANDARD_PRIZE_TABLE } from "ladders/rules";
       console.log(prizeFor(STANDARD_PRIZE_TABLE, 7, 7).totalCents);`,
    );

    expect((await run(["node", "prize.js"], folder)).stdout).toBe("101000\n");
  });

  it.each(["ladders/client/web", "ladders/rules"])("bundles %s for a browser", async (entry) => {
    const stdin = { contents: `export * from "${entry}";`, resolveDir: folder };
    const { errors } = await build({ stdin, bundle: true, platform: "browser", format: "esm", write: false });

    expect(errors).toEqual([]);
  });
});
