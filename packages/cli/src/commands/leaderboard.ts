import type { Command } from "commander";
import type { LeaderboardOptions } from "../player/show-leaderboard.js";
import { wholeNumber } from "./board-options.js";
import { addClientCommand } from "./client-command.js";

const HELP = `
Examples:
  ladders leaderboard
  ladders leaderboard --limit 3 --json`;

export function addLeaderboardCommand(program: Command): void {
  addClientCommand(program, "leaderboard", "rank players by the prize money they have won", HELP)
    .option("--limit <count>", "how many to show", wholeNumber(1, 10_000), 20)
    .option("--json", "print the rows as JSON")
    .action(async (options: LeaderboardOptions) => {
      const { showLeaderboard } = await import("../player/show-leaderboard.js");
      await showLeaderboard(options);
    });
}
