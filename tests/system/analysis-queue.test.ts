import { fileURLToPath } from "node:url";
import { credentials, loadPackageDefinition } from "@grpc/grpc-js";
import { loadSync } from "@grpc/proto-loader";
import { generateBoard, moveRules } from "@ladders/rules";
import { expect, onTestFinished, test } from "vitest";
import { startStack } from "../stack/index.js";

const PROTO_FILE = fileURLToPath(new URL("../../proto/ladders/board/v1/board.proto", import.meta.url));

// So many dice and snakes that the analysis has to follow a game for all its 10,000 moves.
const rules = { diceCount: 4, diceFaces: 20 };
const { board } = generateBoard("a", { size: 1000, snakeCount: 400, ladderCount: 0 }, moveRules(rules));

test("a full queue of analyses refuses more, delays no other call, and doesn't hold up a shutdown", async () => {
  const stack = await startStack({
    replicas: { game: 0, prize: 0, web: 0 },
    env: { LADDERS_MAX_QUEUED_ANALYSES: "4" },
  });
  onTestFinished(stack.stop);

  // A plain client, since ours would retry the refusals that this test is about.
  const { BoardService } = loadPackageDefinition(loadSync(PROTO_FILE)).ladders.board.v1;
  const client = new BoardService(stack.addresses.board, credentials.createInsecure(), {
    "grpc.enable_http_proxy": 0,
  });
  onTestFinished(() => client.close());

  const outcomes = [];
  for (let call = 0; call < 5; call++) {
    client.analyzeBoard({ board, rules }, (error) =>
      outcomes.push(error?.details.split(":")[0] ?? "answered"),
    );
  }
  await expect.poll(() => outcomes).toContain("RATE_LIMITED");

  expect((await stack.anonymous.board.generateBoard({})).solution.solvable).toBe(true);
  await stack.processes.board[0].stop();

  await expect.poll(() => outcomes).toHaveLength(5);
  expect(outcomes.slice(-3)).toEqual(["UNAVAILABLE", "UNAVAILABLE", "UNAVAILABLE"]);
});
