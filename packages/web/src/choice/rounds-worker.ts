import { RuleError } from "@ladders/rules";
import { averageRounds, type Question } from "./average-rounds.js";

addEventListener("message", ({ data }: MessageEvent<Question>) => {
  try {
    postMessage(averageRounds(data));
  } catch (error) {
    // No board can be generated for these rules, which the server will say.
    if (!(error instanceof RuleError)) throw error;
    postMessage(null);
  }
});
