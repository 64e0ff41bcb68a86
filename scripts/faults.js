import { setUpAndRun } from "./set-up/set-up.js";

await setUpAndRun("tests/faults/main.ts");
