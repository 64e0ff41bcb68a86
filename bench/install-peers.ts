import { runStep, unlessCurrent } from "../scripts/set-up/steps.js";

/** Installs the peers unless that is done, and checks the types that can't be checked without them. */
export function installPeers(): void {
  unlessCurrent("bench/node_modules/.installed-from", ["bench/package.json", "bench/package-lock.json"], () =>
    runStep("Installing the peers", [
      "npm",
      "ci",
      "--prefix",
      "bench",
      "--ignore-scripts",
      "--no-audit",
      "--no-fund",
    ]),
  );
  runStep("Checking the peers' types", ["node_modules/.bin/tsc", "--project", "bench/peers"]);
}
