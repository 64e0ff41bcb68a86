// The `ladders` command of a clone.
import { setUpAndRun } from "./set-up/set-up.js";

// Package managers run a script in the package's folder, but file arguments are relative to the user's.
if (process.env.npm_lifecycle_script?.includes("scripts/ladders.js"))
  process.chdir(process.env.INIT_CWD ?? ".");

await setUpAndRun("dist/ladders.js");
