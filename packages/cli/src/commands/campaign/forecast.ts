import { proto } from "@ladders/client";
import { formatMoney, prizeTableToProto } from "@ladders/contracts";
import { campaignIdField, parseRequest } from "@ladders/service-kit";
import type { Command } from "commander";
import { z } from "zod";
import { formatAverage } from "../../amount.js";
import { campaignJson, describeTerms } from "../../campaign/describe.js";
import { forecast, type TableForecast } from "../../campaign/forecast.js";
import { FILE_HELP, readTermsFile } from "../../campaign/terms-file.js";
import { toCampaign } from "../../campaign/to-campaign.js";
import { type Column, formatTable, printLines, printNotes } from "../../text.js";

const HELP = `
It needs no server, and refuses the terms that \`create\` would.

Example:
  ladders campaign forecast spring.json`;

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

  const { prizeTable, budgetCents, timeZone, currency, entriesPerDay } = await checkTerms(given);
  const campaign = proto.Campaign.fromPartial({
    ...given,
    prizeTable: prizeTableToProto(prizeTable),
    timeZone,
    currency,
    entriesPerDay,
  });
  const figures = forecast(prizeTable, budgetCents);
  if (json) return console.log(JSON.stringify({ campaign: campaignJson(campaign), ...figures }));

  printLines([
    `Campaign ${campaign.id} would have these terms:`,
    ...describeTerms(campaign),
    "",
    formatTable(columnsIn(campaign.currency), figures.tables),
    "",
    `These are averages from the exact odds of ${figures.boardCount} standard boards, if everybody plays to the end.`,
    `The last ${formatMoney(figures.reserveCents, campaign.currency)} isn't counted: with less than two top prizes left, a campaign is spent.`,
  ]);
}

/** By prize-service's own rules. Returns the terms with their defaults. */
async function checkTerms(campaign: proto.Campaign) {
  // Loaded here, so that the other campaign commands needn't.
  const { checkBudget, checkTerms, completeTerms, TERMS } = await import("@ladders/prize-service");

  const request = z.object({ campaign: TERMS.extend({ id: campaignIdField }) });
  const given = parseRequest(request, { campaign }).campaign;
  const terms = completeTerms(given, Date.now());

  checkTerms(terms);
  checkBudget(terms);
  return terms;
}

function columnsIn(currency: string): Column<TableForecast>[] {
  const average = (cents: number) => formatAverage(cents, currency, cents < 10 ? 2 : 0);

  return [
    { title: "Players", cell: ({ players }) => players, alignRight: true },
    { title: "An entry", cell: ({ entryCents }) => average(entryCents), alignRight: true },
    { title: "A game", cell: ({ gameCents }) => average(gameCents), alignRight: true },
    {
      title: "A game at most",
      cell: ({ mostGameCents }) => formatMoney(mostGameCents, currency),
      alignRight: true,
    },
    { title: "Entries bought", cell: ({ entries }) => entries.toLocaleString("en-US"), alignRight: true },
  ];
}
