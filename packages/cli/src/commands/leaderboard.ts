import type { LaddersClient, proto } from "@ladders/client";
import { formatMoney } from "@ladders/contracts";
import type { Command } from "commander";
import { currencyOption, parseId, wholeNumber } from "../options.js";
import { asReader } from "../remote/as-reader.js";
import { addServerOptions, type ClientOptions, readPages } from "../remote/server.js";
import { type Column, formatTable } from "../text.js";

const HELP = `
Prizes in a real currency are shown only with a token, and the ids of their winners only with an operator's,
in LADDERS_TOKEN.

Examples:
  ladders leaderboard
  ladders leaderboard --campaign spring --week today
  ladders leaderboard --currency PLAY --limit 3 --json`;

interface LeaderboardOptions extends ClientOptions {
  readonly limit: number;
  readonly currency?: string;
  readonly campaign?: string;
  readonly day?: string;
  readonly week?: string;
}

export function define(command: Command): void {
  addServerOptions(command, HELP)
    .addOption(currencyOption())
    .option("--campaign <id>", "only this campaign's prizes", parseId)
    .option("--day <date>", 'only those of one of its days, such as 2027-03-01 or "today"', parseId)
    .option("--week <date>", "only those of the week, from Monday, that has this day", parseId)
    .option("--limit <count>", "how many to show", wholeNumber(1, 10_000), 20)
    .option("--json", "print the rows as JSON")
    .action(showLeaderboard);
}

async function showLeaderboard(options: LeaderboardOptions): Promise<void> {
  const { entries, currency } = await asReader(options, (client) => readLeaderboard(client, options));

  if (options.json) console.log(JSON.stringify({ entries, currency }));
  else if (entries.length > 0) console.log(formatTable(columnsIn(currency), entries));
  else console.log("Nobody has won a prize yet.");
}

async function readLeaderboard({ prize }: LaddersClient, options: LeaderboardOptions) {
  const scope = { campaignId: options.campaign, day: options.day, week: options.week };
  const { currency } = await prize.getLeaderboard({ ...scope, currency: options.currency, pageSize: 1 });

  const entries = await readPages(
    (page) => prize.getLeaderboard({ ...page, ...scope, currency }),
    (page) => page.entries,
    options.limit,
  );
  return { entries, currency };
}

function columnsIn(currency: string): Column<proto.LeaderboardEntry>[] {
  return [
    { title: "Rank", cell: ({ rank }) => rank, alignRight: true },
    { title: "Won", cell: ({ totalCents }) => formatMoney(totalCents, currency), alignRight: true },
    { title: "Wins", cell: ({ wins }) => wins, alignRight: true },
    { title: "Player", cell: ({ name }) => name },
  ];
}
