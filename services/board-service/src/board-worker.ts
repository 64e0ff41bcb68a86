import { parentPort } from "node:worker_threads";
import { analyzeBoard, generateBoard, type Refusal, RuleError, solveBoard } from "@ladders/rules";

const JOBS = { analyzeBoard, generateBoard, solveBoard };

export type Jobs = typeof JOBS;
export type Outcome<Result> = { readonly result: Result } | { readonly refusal: Refusal };

parentPort?.on("message", ({ name, args }: { name: keyof Jobs; args: unknown[] }) => {
  try {
    parentPort?.postMessage({ result: Reflect.apply(JOBS[name], undefined, args) });
  } catch (error) {
    if (!(error instanceof RuleError)) throw error;

    // An error's own fields don't cross threads.
    const { reason, message, metadata } = error;
    parentPort?.postMessage({ refusal: { reason, message, metadata } });
  }
});
