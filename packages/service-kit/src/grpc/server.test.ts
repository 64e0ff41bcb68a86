import { proto } from "@ladders/contracts";
import { expect, it } from "vitest";
import { ANYBODY, createLogger, readServerSettings, startGrpcServer } from "../index.js";

it("a service doesn't start while its access table lacks a method", async () => {
  const starting = startGrpcServer(
    { host: "127.0.0.1", port: 0, env: {} },
    {
      services: [
        {
          definition: proto.BoardServiceDefinition,
          access: { generateBoard: ANYBODY, analyzeBoard: ANYBODY },
          handlers: { generateBoard() {}, solveBoard() {}, analyzeBoard() {} },
        },
      ],
      settings: readServerSettings({}),
      log: createLogger("test", "silent"),
    },
  );

  await expect(starting).rejects.toThrow(
    "the access table of ladders.board.v1.BoardService lacks GenerateStandardBoards",
  );
});
