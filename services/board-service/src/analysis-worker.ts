import { parentPort } from "node:worker_threads";
import { analyzeBoard } from "@ladders/rules";
import type { AnalysisTask } from "./analysis-queue.js";

parentPort?.on("message", ({ board, rules }: AnalysisTask) => {
  parentPort?.postMessage(analyzeBoard(board, rules));
});
