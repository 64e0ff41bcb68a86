import { execFileSync } from "node:child_process";
import { ROOT, unlessCurrent } from "./fingerprint.js";

const INPUTS = ["package.json", "pnpm-lock.yaml", "tsconfig.base.json", "packages", "services", "scripts"];

export function buildIfStale() {
  unlessCurrent("dist/.built-from", INPUTS, () => {
    console.error("Building...");
    execFileSync(process.execPath, ["--import", "tsx", "scripts/build.ts"], {
      cwd: ROOT,
      stdio: ["ignore", 2, 2],
    });
  });
}
