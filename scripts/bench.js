import { setUpAndRun } from "./set-up/set-up.js";

await setUpAndRun("bench/main.ts");
