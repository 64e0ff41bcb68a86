// Sets up, then runs the fault suite's command line in this process.
import { scriptArguments, setUp } from "./set-up/set-up.js";

setUp();

process.argv.splice(2, process.argv.length, ...scriptArguments());
const { register } = await import("tsx/esm/api");
register();
await import(new URL("../tests/faults/main.ts", import.meta.url).href);
