import { fileURLToPath } from "node:url";
import { credentials, loadPackageDefinition, Metadata } from "@grpc/grpc-js";
import { loadSync } from "@grpc/proto-loader";
import { generateBoard, moveRules } from "@ladders/rules";
import { afterAll, expect, test } from "vitest";
import { startStack } from "../stack/index.js";

const PROTO_FILE = fileURLToPath(new URL("../../proto/ladders/board/v1/board.proto", import.meta.url));

// So many dice and snakes that the analysis has to follow a game for all its 10,000 moves.
const rules = { diceCount: 4, diceFaces: 20 };
const { board } = generateBoard("a", { size: 1000, snakeCount: 400, ladderCount: 0 }, moveRules(rules));

const SLOW_ANALYSIS = { board, rules };
const SLOW_SOLUTION = { board: { size: 10_000 }, rules: { ...rules, rollAgain: true } };

const stack = await startStack({
  replicas: { game: 0, prize: 0, web: 0 },
  env: { LADDERS_MAX_QUEUED_ANALYSES: "4", LADDERS_TRUSTED_PROXIES: "127.0.0.1" },
});

// A plain client, since ours would retry the refusals that these tests are about.
const { BoardService } = loadPackageDefinition(loadSync(PROTO_FILE)).ladders.board.v1;
const client = new BoardService(stack.addresses.board, credentials.createInsecure(), {
  "grpc.enable_http_proxy": 0,
});

afterAll(async () => {
  client.close();
  await stack.stop();
});

/** Starts a call for one of several callers. Its outcome is added to `outcomes`. */
function start(outcomes, caller, method, request) {
  const metadata = new Metadata();
  metadata.set("x-forwarded-for", `10.0.0.${caller}`);
  return client[method](request, metadata, (error) =>
    outcomes.push(`${caller} ${error?.details.split(":")[0] ?? "answered"}`),
  );
}

test("one caller's hard boards don't delay a standard board, and take turns with another's", async () => {
  const outcomes = [];
  const calls = Array.from({ length: 20 }, () => start(outcomes, 1, "solveBoard", SLOW_SOLUTION));
  start(outcomes, 2, "generateBoard", { spec: { size: 64 } });
  start(outcomes, 3, "generateBoard", {});

  await expect.poll(() => outcomes).toContain("2 answered");
  expect(outcomes.slice(0, 3)).toEqual(["3 answered", "1 answered", "2 answered"]);
  for (const call of calls) call.cancel();
});

test("one caller gets half of the queue of analyses, and those that it gives up make way", async () => {
  const outcomes = [];
  const calls = [1, 1, 1].map((caller) => start(outcomes, caller, "analyzeBoard", SLOW_ANALYSIS));
  start(outcomes, 2, "analyzeBoard", { board: { size: 10 } });
  await expect.poll(() => outcomes).toEqual(["1 RATE_LIMITED"]);

  for (const call of calls) call.cancel();
  await expect.poll(() => outcomes).toContain("2 answered");
});

test("a full queue of analyses refuses more, delays no other call, and doesn't hold up a shutdown", async () => {
  const outcomes = [];
  for (const caller of [3, 4, 5, 6, 7]) start(outcomes, caller, "analyzeBoard", SLOW_ANALYSIS);
  await expect.poll(() => outcomes).toContain("7 RATE_LIMITED");

  expect((await stack.anonymous.board.generateBoard({ spec: { size: 64 } })).solution.solvable).toBe(true);
  await stack.processes.board[0].stop();

  await expect.poll(() => outcomes).toHaveLength(5);
  expect(outcomes.slice(-3)).toEqual(Array(3).fill(expect.stringContaining("UNAVAILABLE")));
});
