// What the command's build and the library's share.
import { readFileSync } from "node:fs";
import { join } from "node:path";
import type { InputOptions } from "rolldown";
import { ROOT } from "./set-up/steps.js";

export const MANIFEST: { version: string; engines: object; dependencies: Record<string, string> } =
  JSON.parse(readFileSync(join(ROOT, "package.json"), "utf8"));

/** The dependencies that are the command's and not the library's. They load files beside them: a proto, a native module. */
export const UNBUNDLED = ["grpc-health-check", "msgpackr"];

/** By default it would be left for run time to find. */
export const failOnMissingImport: InputOptions["onLog"] = (level, log, report) =>
  report(log.code === "UNRESOLVED_IMPORT" ? "error" : level, log);
