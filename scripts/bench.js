// Sets up, then runs the benchmarks in this process with the given arguments.
import { scriptArguments, setUp } from "./set-up/set-up.js";

setUp();

process.argv.splice(2, process.argv.length, ...scriptArguments());
const { register } = await import("tsx/esm/api");
register();
await import(new URL("../bench/main.ts", import.meta.url).href);
