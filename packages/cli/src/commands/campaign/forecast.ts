import { proto } from "@ladders/client";
import { formatCents } from "@ladders/rules";
import { campaignIdField, parseRequest } from "@ladders/service-kit";
import type { Command } from "commander";
import { z } from "zod";
import { campaignJson, describeTerms } from "../../campaign/describe.js";
import { forecast, type TableForecast } from "../../campaign/forecast.js";
import { FILE_HELP, readTermsFile } from "../../campaign/terms-file.js";
import { toCampaign } from "../../campaign/to-campaign.js";
import { type Column, formatTable, printLines, printNotes } from "../../text.js";

const HELP = `
It needs no server, and refuses the terms that \`create\` would.

Example:
  ladders campaign forecast spring.json`;

const COLUMNS: Column<TableForecast>[] = [
  { title: "Players", cell: ({ players }) => players, alignRight: true },
  { title: "An entry", cell: ({ entryCents }) => formatAverage(entryCents), alignRight: true },
  { title: "A game", cell: ({ gameCents }) => formatAverage(gameCents), alignRight: true },
  { title: "A game at most", cell: ({ mostGameCents }) => formatCents(mostGameCents), alignRight: true },
  { title: "Entries bought", cell: ({ entries }) => entries.toLocaleString("en-US"), alignRight: true },
];

export function addForecast(campaign: Command): void {
  campaign
    .command("forecast")
    .description("say what an entry costs on average, and how many the budget buys")
    .argument("<file>", FILE_HELP)
    .option("--json", "print the terms and the figures as JSON")
    .addHelpText("after", HELP)
    .action(printForecast);
}

async function printForecast(file: string, { json }: { readonly json?: boolean }): Promise<void> {
  const { campaign: given, notes } = toCampaign(await readTermsFile(file));
  printNotes(notes);

  const { prizeTable, budgetCents, timeZone } = await checkTerms(given);
  const campaign = proto.Campaign.fromPartial({ ...given, prizeTable, timeZone });
  const figures = forecast(prizeTable, budgetCents);
  if (json) return console.log(JSON.stringify({ campaign: campaignJson(campaign), ...figures }));

  printLines([
    `Campaign ${campaign.id} would have these terms:`,
    ...describeTerms(campaign),
    "",
    formatTable(COLUMNS, figures.tables),
    "",
    `These are averages from the exact odds of ${figures.boardCount} standard boards, if everybody plays to the end.`,
    `The last ${formatCents(figures.reserveCents)} isn't counted: with less than two top prizes left, a campaign is spent.`,
  ]);
}

/** By prize-service's own rules. Returns the terms with their defaults. */
async function checkTerms(campaign: proto.Campaign) {
  // Loaded here, so that the other campaign commands needn't.
  const { checkBudget, checkSchedule, TERMS } = await import("@ladders/prize-service");

  const request = z.object({ campaign: TERMS.extend({ id: campaignIdField }) });
  const given = parseRequest(request, { campaign }).campaign;
  const terms = { ...given, startTime: given.startTime ?? Date.now() };

  checkSchedule(terms);
  checkBudget(terms);
  return terms;
}

function formatAverage(cents: number): string {
  return (cents / 100).toLocaleString("en-US", {
    style: "currency",
    currency: "USD",
    maximumFractionDigits: cents < 10 ? 4 : 2,
  });
}
