import { readdirSync, readFileSync, rmSync, writeFileSync } from "node:fs";
import { join } from "node:path";
import { build } from "esbuild";
import { afterAll, beforeAll, describe, expect, inject, it, onTestFinished } from "vitest";
import { type DedicatedStack, needProgram, startStack, temporaryFolder } from "../stack/index.js";
import { docBlocks } from "../support/doc-blocks.js";
import { run } from "./shell.js";

const folder = inject("examplesFolder");
const clientFolder = inject("clientFolder");
const protos = join(folder, "node_modules/ladders/proto");
let stack: DedicatedStack;

beforeAll(async () => {
  stack = await startStack();
});
afterAll(() => stack?.stop());

function addFile(name, text, project = folder) {
  writeFileSync(join(project, name), text);
  onTestFinished(() => rmSync(join(project, name)));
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

    // The client's services and the generated ones can stand in for each other.
    addFile(
      "generated.ts",
      `import type { LaddersCallOptions, LaddersClient, proto } from "ladders/client";
       export const asGenerated = (client: LaddersClient): proto.GameServiceClient<LaddersCallOptions> => client.game;
       export const asMock = (client: LaddersClient, game: proto.GameServiceClient): LaddersClient => ({ ...client, game });`,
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

  it.skipIf(!needProgram("grpc_python_plugin"))(
    "plays a game from Python, by the docs' commands",
    async () => {
      const [commands] = docBlocks("languages.md", "sh");

      const { stdout } = await run(["bash", "-ec", commands], folder, { ...stack.env, PROTOS: protos });

      expect(stdout).toMatch(/^(Ada|Ben) won ([1-9]\d+) cents, and has \2$/m);
    },
  );

  it.skipIf(!needProgram("protoc-gen-go"))(
    "generates Go from the protos, with no mapping of paths",
    async () => {
      const output = temporaryFolder();

      await run(["bash", "-ec", 'protoc -I "$PROTOS" --go_out=. "$PROTOS"/ladders/*/v1/*.proto'], output, {
        PROTOS: protos,
      });

      const code = readFileSync(join(output, "ladders/game/v1/game_service.pb.go"), "utf8");
      expect(code).toMatch(/^package gamev1$.*"ladders\/board\/v1"/ms);
    },
  );

  it.each([
    ["ladders/client/web", folder],
    ["ladders/rules", folder],
    ["ladders-client/web", clientFolder],
  ])("bundles %s for a browser", async (entry, resolveDir) => {
    const stdin = { contents: `export * from "${entry}";`, resolveDir };
    const { errors } = await build({ stdin, bundle: true, platform: "browser", format: "esm", write: false });

    expect(errors).toEqual([]);
  });
});

describe("a project that has installed only the client", () => {
  it("has nothing of the server", () => {
    const names = readdirSync(join(clientFolder, "node_modules"));

    expect(names).toContain("ladders-client");
    expect(names.filter((name) => /^(ladders|grpc-health-check|msgpackr|ioredis)$/.test(name))).toEqual([]);
  });

  it("compiles under strict types, declarations included, and plays with both entries", async () => {
    addFile(
      "play.ts",
      `import { connect, playEagerly, signUp } from "ladders-client";
       import { namedBoard } from "ladders-client/rules";
       import { connectWeb } from "ladders-client/web";

       const { env } = process;
       const ladders = connect({ game: env.LADDERS_GAME_ADDRESS });
       const players = [await signUp(ladders, "Ada"), await signUp(connectWeb(env.WEB_URL ?? ""), "Ben")];
       export const { game: games } = players[0];

       const { size, snakes } = namedBoard("quick");
       const { game } = await games.createGame({ board: { size, snakes: [...snakes] }, autoStartPlayers: 2 });
       for (const player of players) await player.game.joinGame({ gameId: game?.id });
       const [ended] = await Promise.all(players.map((player) => playEagerly(player, game?.id ?? "")));
       console.log(ended.board?.size, ended.paysPrizes, ended.winnerIds.length > 0);
       ladders.close();

       // @ts-expect-error
       () => games.createGame({ boardName: 7 });
       // @ts-expect-error
       () => games.createGame({ bord: {} });
       () => games.play((async function* () { yield { roll: { wait: true } }; })());`,
      clientFolder,
    );
    const tools = join(folder, "node_modules");
    const options = ["--strict", "--declaration", "--module", "nodenext", "--types", "node"];

    await run(
      [join(tools, ".bin/tsc"), ...options, "--typeRoots", join(tools, "@types"), "play.ts"],
      clientFolder,
    );
    const { stdout } = await run(["node", "play.js"], clientFolder, { ...stack.env, WEB_URL: stack.webUrl });

    expect(stdout).toBe("30 false true\n");
  });
});
