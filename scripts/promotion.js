import { setUpAndRun } from "./set-up/set-up.js";

await setUpAndRun("examples/promotion/main.ts");
