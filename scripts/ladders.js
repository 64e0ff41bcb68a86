// The `ladders` command of a clone. It runs in this process, so signals and exit codes need no passing on.
import { scriptArguments, setUp } from "./set-up/set-up.js";

setUp();

// Package managers run a script in the package's folder, but file arguments are relative to the user's.
if (process.env.npm_lifecycle_script?.includes("scripts/ladders.js"))
  process.chdir(process.env.INIT_CWD ?? ".");

process.argv.splice(2, process.argv.length, ...scriptArguments());
await import(new URL("../dist/ladders.js", import.meta.url).href);
