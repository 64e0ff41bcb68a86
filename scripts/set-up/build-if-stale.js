import { unlessCurrent } from "./fingerprint.js";
import { runStep } from "./run-step.js";

const INPUTS = ["package.json", "pnpm-lock.yaml", "tsconfig.base.json", "packages", "services", "scripts"];

export function buildIfStale() {
  unlessCurrent("dist/.built-from", INPUTS, () => {
    runStep("Building", [process.execPath, "--import", "tsx", "scripts/build.ts"]);
  });
}
