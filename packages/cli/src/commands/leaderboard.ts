import type { proto } from "@ladders/client";
import { formatCents } from "@ladders/rules";
import type { Command } from "commander";
import { wholeNumber } from "../options.js";
import { asReader } from "../remote/as-reader.js";
import { addServerOptions, type ClientOptions, readPages } from "../remote/server.js";
import { type Column, formatTable } from "../text.js";

const HELP = `
Examples:
  ladders leaderboard
  ladders leaderboard --limit 3 --json`;

const COLUMNS: Column<proto.LeaderboardEntry>[] = [
  { title: "Rank", cell: ({ rank }) => rank, alignRight: true },
  { title: "Won", cell: ({ totalCents }) => formatCents(totalCents), alignRight: true },
  { title: "Wins", cell: ({ wins }) => wins, alignRight: true },
  { title: "Player", cell: ({ name }) => name },
];

interface LeaderboardOptions extends ClientOptions {
  readonly limit: number;
}

export function define(command: Command): void {
  addServerOptions(command, HELP)
    .option("--limit <count>", "how many to show", wholeNumber(1, 10_000), 20)
    .option("--json", "print the rows as JSON")
    .action(showLeaderboard);
}

async function showLeaderboard(options: LeaderboardOptions): Promise<void> {
  const entries = await asReader(options, ({ prize }) =>
    readPages(
      (page) => prize.getLeaderboard(page),
      (page) => page.entries,
      options.limit,
    ),
  );

  if (options.json) console.log(JSON.stringify({ entries }));
  else console.log(entries.length > 0 ? formatTable(COLUMNS, entries) : "Nobody has won a prize yet.");
}
