// Sets up, then runs vitest in this process with the given arguments.
import { scriptArguments, setUp } from "./set-up/set-up.js";

setUp();

process.argv.splice(2, process.argv.length, "run", ...scriptArguments());
await import(new URL("../node_modules/vitest/vitest.mjs", import.meta.url).href);
