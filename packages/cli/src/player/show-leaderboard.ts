import type { proto } from "@ladders/client";
import { formatCents } from "@ladders/rules";
import type { ClientCommandOptions } from "../commands/client-command.js";
import { type Column, formatTable } from "../format-table.js";
import { readPages } from "../remote/read-pages.js";
import { withServer } from "../remote/with-server.js";

export interface LeaderboardOptions extends ClientCommandOptions {
  readonly limit: number;
}

const COLUMNS: Column<proto.LeaderboardEntry>[] = [
  { title: "Rank", cell: ({ rank }) => rank, alignRight: true },
  { title: "Won", cell: ({ totalCents }) => formatCents(totalCents), alignRight: true },
  { title: "Wins", cell: ({ wins }) => wins, alignRight: true },
  { title: "Player", cell: ({ name }) => name },
];

export async function showLeaderboard(options: LeaderboardOptions): Promise<void> {
  const entries = await withServer(options, ({ prize }) =>
    readPages(
      (page) => prize.getLeaderboard(page),
      (page) => page.entries,
      options.limit,
    ),
  );

  if (options.json) console.log(JSON.stringify({ entries }));
  else console.log(entries.length > 0 ? formatTable(COLUMNS, entries) : "Nobody has won a prize yet.");
}
