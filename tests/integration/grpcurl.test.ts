import { execFile } from "node:child_process";
import { readFileSync } from "node:fs";
import { promisify } from "node:util";
import { describe, expect, it } from "vitest";
import { needProgram, sharedStack } from "../stack/index.js";

const stack = sharedStack();
const run = promisify(execFile);

const page = readFileSync(new URL("../../docs/grpcurl.md", import.meta.url), "utf8");
const blocksOf = (language) =>
  [...page.matchAll(new RegExp(`^\`\`\`${language}\n(.*?)^\`\`\``, "gms"))]
    .map(([, block]) => block)
    .join("");

const [board, game, prize] = ["board", "game", "prize"].map((name) => stack.addresses[name].split(",")[0]);
const grpcurl = async (...args) => (await run("grpcurl", ["-plaintext", ...args])).stdout;

describe.skipIf(!needProgram("grpcurl"))("grpcurl", () => {
  it("runs the walk-through's own commands, and prints what the page shows", async () => {
    const script = blocksOf("sh").replace(
      /127\.0\.0\.1:740([123])/g,
      (_, digit) => [board, game, prize][digit - 1],
    );

    const { stdout } = await run("bash", ["-ec", script]);

    const printed = stdout.split("\n").map((line) => line.trim());
    const shown = blocksOf("text")
      .split("\n")
      .map((line) => line.trim());
    expect(printed).toEqual(expect.arrayContaining(shown));

    const amounts = (name) =>
      [...stdout.matchAll(new RegExp(`"${name}": "(\\d+)"`, "g"))].map(([, cents]) => cents);
    expect(amounts("balanceCents")).toEqual(amounts("totalCents"));
  });

  it.each([
    ["ladders.board.v1.BoardService", board],
    ["ladders.game.v1.GameService", game],
    ["ladders.prize.v1.PrizeService", prize],
  ])("describes %s, and finds it healthy by name", async (service, address) => {
    expect(await grpcurl(address, "describe", service)).toMatch(/^ *\/\/ .*\n *rpc /m);
    expect(
      await grpcurl("-d", JSON.stringify({ service }), address, "grpc.health.v1.Health/Check"),
    ).toContain('"SERVING"');
  });
});
