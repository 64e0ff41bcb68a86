// The commands that read campaigns.

import { csvLines } from "@ladders/back-office/csv";
import { formatTime } from "@ladders/back-office/local-time";
import type { proto } from "@ladders/client";
import { formatMoney } from "@ladders/contracts";
import { type Command, Option } from "commander";
import { campaignJson, describeCampaign, stateOf } from "../../campaign/describe.js";
import { asOperator, OPERATOR_HELP } from "../../remote/as-operator.js";
import { addServerOptions, type ClientOptions, readPages } from "../../remote/server.js";
import { type Column, formatFacts, formatMinute, formatTable, printLines } from "../../text.js";

const REPORT_HELP = `${OPERATOR_HELP}

Examples:
  ladders campaign report spring
  ladders campaign report spring --csv > days.csv`;

const CAMPAIGN_COLUMNS: Column<proto.Campaign>[] = [
  { title: "Campaign", cell: ({ id }) => id },
  { title: "State", cell: stateOf },
  // The server shows a budget only to an operator.
  {
    title: "Budget",
    cell: ({ budgetCents, currency }) => (budgetCents ? formatMoney(budgetCents, currency) : "hidden"),
    alignRight: true,
  },
  { title: "Start (UTC)", cell: ({ startTime }) => formatMinute(startTime) },
  { title: "End (UTC)", cell: ({ endTime }) => formatMinute(endTime) || "never" },
  { title: "Title", cell: ({ title }) => title },
];

const STOCK_COLUMNS: Column<proto.PrizeStock>[] = [
  { title: "Prize", cell: ({ prizeId }) => prizeId },
  { title: "Given", cell: ({ given }) => given, alignRight: true },
  { title: "Left", cell: ({ left }) => left ?? "no limit", alignRight: true },
];

const dayColumnsIn = (currency: string): Column<proto.CampaignDay>[] => [
  { title: "Day", cell: ({ date }) => date },
  { title: "Paid", cell: ({ paidCents }) => formatMoney(paidCents, currency), alignRight: true },
  { title: "Games", cell: ({ games }) => games, alignRight: true },
  { title: "Entries", cell: ({ entries }) => entries, alignRight: true },
  { title: "Players", cell: ({ players }) => players, alignRight: true },
];

interface ReportOptions extends ClientOptions {
  readonly csv?: boolean;
}

export function addList(campaign: Command): void {
  addServerOptions(campaign.command("list"), OPERATOR_HELP)
    .description("list all campaigns")
    .option("--json", "print the campaigns as JSON")
    .action(list);
}

export function addReport(campaign: Command): void {
  addServerOptions(campaign.command("report"), REPORT_HELP)
    .description("show a campaign's terms, what it has paid and who has played, day by day")
    .argument("<id>")
    .addOption(new Option("--csv", "print the days as CSV").conflicts("json"))
    .option("--json", "print the report as JSON")
    .action(printReport);
}

async function list(options: ClientOptions): Promise<void> {
  const campaigns = await asOperator(options, ({ campaign }) =>
    readPages(
      (page) => campaign.listCampaigns(page),
      (page) => page.campaigns,
    ),
  );

  if (options.json) console.log(JSON.stringify({ campaigns: campaigns.map(campaignJson) }));
  else if (campaigns.length > 0) console.log(formatTable(CAMPAIGN_COLUMNS, campaigns));
  else console.log("No campaigns. `ladders campaign create` makes one.");
}

async function printReport(campaignId: string, options: ReportOptions): Promise<void> {
  const report = await asOperator(options, ({ campaign }) => campaign.getCampaignReport({ campaignId }));
  const { campaign } = report;
  if (!campaign) throw new Error("the server answered without a campaign");

  if (options.json) console.log(JSON.stringify({ ...report, campaign: campaignJson(campaign) }));
  else if (options.csv) process.stdout.write(csvOf(report.days, campaign.currency));
  else printLines(describeReport(campaign, report));
}

function csvOf(days: readonly proto.CampaignDay[], currency: string): string {
  return csvLines([
    ["date", "paid_cents", "games", "entries", "players", "currency"],
    ...days.map((day) => [day.date, day.paidCents, day.games, day.entries, day.players, currency]),
  ]);
}

function describeReport(campaign: proto.Campaign, report: proto.GetCampaignReportResponse): string[] {
  const { paidCents, games, entries, players, days, forecastSpentTime } = report;
  const money = (cents: number) => formatMoney(cents, campaign.currency);
  const figures = formatFacts({
    Paid: money(paidCents),
    Left: money(campaign.budgetCents - paidCents),
    Withdrawn: money(report.withdrawnCents),
    Corrected: money(report.correctedCents),
    "Still owed": money(report.owedCents),
    Games: games,
    Entries: entries,
    Players: players,
  });

  return [
    ...describeCampaign(campaign),
    "So far:",
    ...figures,
    ...(forecastSpentTime ? [describeOutlook(campaign, forecastSpentTime)] : []),
    ...(report.prizes.length > 0 ? ["", formatTable(STOCK_COLUMNS, report.prizes)] : []),
    ...(days.length > 0 ? ["", formatTable(dayColumnsIn(campaign.currency), days)] : []),
  ];
}

function describeOutlook({ endTime, timeZone }: proto.Campaign, spentTime: Date): string {
  const outlook = endTime && endTime <= spentTime ? "to the end" : `until ${formatTime(spentTime, timeZone)}`;
  return `At the rate of the last 7 days, the budget lasts ${outlook}.`;
}
