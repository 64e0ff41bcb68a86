import { writeFileSync } from "node:fs";
import { join } from "node:path";
import { playEagerly } from "@ladders/client";
import { afterAll, beforeAll, expect, test } from "vitest";
import { type DedicatedStack, runLadders, startStack, temporaryFolder } from "../stack/index.js";

let stack: DedicatedStack;
let gameId: string;
let exported: string;

beforeAll(async () => {
  stack = await startStack({ replicas: { web: 0 } });
  const players = [await stack.newPlayer("Ada"), await stack.newPlayer("Ben")];
  gameId = (await players[0].game.createGame({ autoStartPlayers: 2 })).game.id;

  for (const player of players) await player.game.joinGame({ gameId });
  await Promise.all(players.map((player) => playEagerly(player, gameId)));
  exported = (await stack.ladders(["export", gameId])).stdout;
});
afterAll(() => stack.stop());

test("a game verifies on its server, and from its record alone, also as Windows saves it", async () => {
  const file = join(temporaryFolder(), "game.json");
  writeFileSync(file, `\ufeff${exported}`, "utf16le");

  const online = await stack.ladders(["verify", gameId]);

  expect(online).toMatchObject({ code: 0, stdout: expect.stringContaining(`Game ${gameId} checks out.`) });
  expect(await runLadders(["verify", file])).toEqual(online);
});

test.for([
  ["dice", (moves) => moves[2].moved.dice.fill((moves[2].moved.dice[0] % 6) + 1)],
  ["move", (moves) => Object.assign(moves[2].moved, { toCell: moves[2].moved.toCell + 1 })],
  [
    "barrier",
    ([a, b, c, d]) => ([a.moved, b.moved, c.moved, d.moved] = [c.moved, d.moved, a.moved, b.moved]),
  ],
  ["prizes", (_, events) => Object.assign(events.at(-1).prizesPaid.payouts[0], { totalCents: 5 })],
])("tampering with an exported record fails the %s check", async ([check, tamper]) => {
  const record = JSON.parse(exported);
  tamper(
    record.events.filter(({ moved }) => moved),
    record.events,
  );

  const { code, stdout } = await runLadders(["verify", "-", "--json"], { input: JSON.stringify(record) });

  expect(code).toBe(1);
  expect(JSON.parse(stdout)).toMatchObject({ gameId, valid: false, fault: { check } });
});

test("a game that hasn't ended has no record", async () => {
  const { game } = await (await stack.newPlayer()).game.createGame({});

  expect(await stack.ladders(["export", game.id])).toMatchObject({
    code: 1,
    stdout: "",
    stderr: expect.stringContaining("hasn't ended"),
  });
});

test.for([
  ["missing.json", "can't read missing.json: no such file or directory"],
  ["-", "this isn't a game record"],
])("verify %s is bad input", async ([source, message]) => {
  expect(await runLadders(["verify", source])).toMatchObject({
    code: 2,
    stderr: expect.stringContaining(message),
  });
});
