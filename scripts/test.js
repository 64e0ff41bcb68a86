import { setUpAndRun } from "./set-up/set-up.js";

await setUpAndRun("node_modules/vitest/vitest.mjs", "run");
