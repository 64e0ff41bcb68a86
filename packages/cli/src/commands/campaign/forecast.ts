import { formatAverage } from "@ladders/back-office/amount";
import { formatCount } from "@ladders/back-office/counts";
import { DEFAULT_GAMES_EACH, type Demand, soloFigures } from "@ladders/back-office/solo-figures";
import { forecast, type TableForecast } from "@ladders/back-office/table-forecast";
import { proto } from "@ladders/client";
import { formatMoney, prizeTableToProto, soloTermsToProto } from "@ladders/contracts";
import type { PrizeTable } from "@ladders/rules";
import { campaignIdField, parseRequest } from "@ladders/service-kit";
import type { Command } from "commander";
import { z } from "zod";
import { campaignJson, describeTerms } from "../../campaign/describe.js";
import { describeSoloForecast } from "../../campaign/describe-solo-forecast.js";
import { readPictures } from "../../campaign/picture-files.js";
import { FILE_HELP, readTermsFile } from "../../campaign/terms-file.js";
import { toCampaign } from "../../campaign/to-campaign.js";
import { wholeNumber } from "../../options.js";
import { type Column, formatTable, printLines, printNotes } from "../../text.js";

const HELP = `
It needs no server, and refuses the terms that \`create\` would. A solo prize may have a wanted
chance in place of its cells, such as chance: "1 in 20", and gets cells that come close to it.

Examples:
  ladders campaign forecast spring.json
  ladders campaign forecast coffee.yaml --entries-per-day 5000`;

export function addForecast(campaign: Command): void {
  campaign
    .command("forecast")
    .description("say what an entry costs, the odds of solo prizes, and how long the budget lasts")
    .argument("<file>", FILE_HELP)
    .option(
      "--entries-per-day <count>",
      "how many you expect, from all customers together",
      wholeNumber(1, 10 ** 9),
    )
    .option(
      "--games-each <count>",
      "with keep_place: how many games a customer plays in all",
      wholeNumber(1, 1000),
      DEFAULT_GAMES_EACH,
    )
    .option("--json", "print the terms and the figures as JSON")
    .addHelpText("after", HELP)
    .action(printForecast);
}

interface ForecastOptions extends Demand {
  readonly json?: boolean;
}

async function printForecast(file: string, options: ForecastOptions): Promise<void> {
  const { terms: written } = await readPictures(await readTermsFile(file), file);
  const { campaign: given, notes } = toCampaign(written, undefined, options.gamesEach);
  printNotes(notes);

  const { prizeTable, solo, timeZone, currency, entriesPerDay } = await checkedTerms(given);
  const campaign = proto.Campaign.fromPartial({
    ...given,
    ...(solo ? { solo: soloTermsToProto(solo) } : { prizeTable: prizeTableToProto(prizeTable) }),
    timeZone,
    currency,
    entriesPerDay,
  });

  if (campaign.solo) printSoloForecast(campaign, campaign.solo, options);
  else printTableForecast(campaign, prizeTable, options);
}

function printSoloForecast(campaign: proto.Campaign, solo: proto.SoloTerms, options: ForecastOptions): void {
  const uncounted = solo.prizes.filter(
    ({ kind, stock }) => kind === proto.PrizeKind.PRIZE_KIND_CODE && stock === undefined,
  );
  printNotes(
    uncounted.map(
      ({ id }) => `${id} is taken to have codes without end; give it a stock to see when they run out`,
    ),
  );

  const figures = soloFigures(campaign, solo, options);
  if (options.json) console.log(JSON.stringify({ campaign: campaignJson(campaign), ...figures }));
  else printLines([...introduce(campaign), ...describeSoloForecast(campaign, figures, options)]);
}

function introduce(campaign: proto.Campaign): string[] {
  return [`Campaign ${campaign.id} would have these terms:`, ...describeTerms(campaign), ""];
}

function printTableForecast(
  campaign: proto.Campaign,
  prizeTable: PrizeTable,
  { json, entriesPerDay }: ForecastOptions,
): void {
  const figures = forecast(prizeTable, campaign.budgetCents);
  if (json) {
    console.log(JSON.stringify({ campaign: campaignJson(campaign), ...figures }));
    return;
  }

  printLines([
    ...introduce(campaign),
    formatTable(
      [...columnsIn(campaign.currency), ...(entriesPerDay ? [daysColumn(entriesPerDay)] : [])],
      figures.tables,
    ),
    "",
    `These are averages from the exact odds of ${figures.boardCount} standard boards, if everybody plays to the end.`,
    `The last ${formatMoney(figures.reserveCents, campaign.currency)} isn't counted: with less than two top prizes left, a campaign is spent.`,
  ]);
}

/** By prize-service's own rules. Returns the terms with their defaults. */
async function checkedTerms(campaign: proto.Campaign) {
  // Loaded here, so that the other campaign commands needn't.
  const { checkBudget, checkTerms, completeTerms, TERMS } = await import("@ladders/prize-service");

  const request = z.object({ campaign: TERMS.extend({ id: campaignIdField }) });
  const given = parseRequest(request, { campaign }).campaign;
  const terms = completeTerms(given, Date.now());

  checkTerms(terms);
  checkBudget(terms);
  return terms;
}

function daysColumn(entriesPerDay: number): Column<TableForecast> {
  return {
    title: "Days bought",
    cell: ({ entries }) => Math.floor(entries / entriesPerDay),
    alignRight: true,
  };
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
    { title: "Entries bought", cell: ({ entries }) => formatCount(entries), alignRight: true },
  ];
}
