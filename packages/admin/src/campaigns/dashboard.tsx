import { countOf, formatCount } from "@ladders/back-office/counts";
import type { proto } from "@ladders/client/web";
import { formatMoney } from "@ladders/contracts";
import { ErrorMessage } from "@ladders/web/components/error-message.tsx";
import { campaignLink } from "@ladders/web/routes.ts";
import { useMemo } from "preact/hooks";
import { useRead } from "../calls.js";
import { ActionForm } from "../components/action-form.js";
import { Card, Figures, Pending, Screen } from "../components/layout.js";
import { Table } from "../components/table.js";
import { formatDay } from "../formats.js";
import { linkTo } from "../navigation.js";
import { useMay } from "../session.js";
import { Chart } from "./chart.js";
import { type DailyFigures, dailyFigures } from "./daily-figures.js";
import { Standings } from "./standings.js";
import { describeDays, StateBadge } from "./state-badge.js";
import { Stocks } from "./stocks.js";

type Report = proto.GetCampaignReportResponse;

export function Dashboard({ campaignId }: { campaignId: string }) {
  const may = useMay();
  const {
    value: report,
    error,
    reload,
  } = useRead(({ campaign }) => campaign.getCampaignReport({ campaignId }), { isLive: true });
  const campaign = report?.campaign;
  const days = useMemo(() => (campaign ? dailyFigures(report, campaign, Date.now()) : []), [report]);
  if (!campaign) return <Pending title={campaignId} error={error} />;

  return (
    <Screen
      title={campaign.title || campaign.id}
      intro={
        <>
          <StateBadge campaign={campaign} /> {describeDays(campaign)}, {campaign.timeZone} ·{" "}
          <a href={`./${campaignLink(campaignId)}`} target="_blank" rel="noreferrer">
            Customers' page
          </a>
        </>
      }
      tools={
        may("marketing") && (
          <div class="tools">
            <PauseButton campaign={campaign} onDone={reload} />
            <a class="button gold" href={linkTo("campaigns", campaignId, "edit")}>
              Edit
            </a>
          </div>
        )
      }
    >
      <ErrorMessage error={error} />
      <Totals report={report} campaign={campaign} />
      {days.length > 0 && <Charts days={days} currency={campaign.currency} />}
      {campaign.solo && <Stocks campaign={campaign} terms={campaign.solo} stocks={report.prizes} />}
      <div class="halves">
        <Standings campaignId={campaignId} />
        <Days days={report.days} currency={campaign.currency} />
      </div>
    </Screen>
  );
}

function PauseButton({ campaign: { id, paused }, onDone }: { campaign: proto.Campaign; onDone(): void }) {
  const request = { campaign: { id, paused: !paused }, updateMask: ["paused"] };

  return (
    <ActionForm
      label={paused ? "Resume" : "Pause"}
      prepare={() => ({ run: async ({ campaign }) => void (await campaign.updateCampaign(request)) })}
      onDone={onDone}
    />
  );
}

function Totals({ report, campaign }: { report: Report; campaign: proto.Campaign }) {
  const { paidCents, entries, games, players, owedCents, forecastSpentTime: spentTime } = report;
  const { budgetCents, currency, endTime, timeZone } = campaign;
  const money = (cents: number) => formatMoney(cents, currency);
  const runsOut = spentTime && (!endTime || spentTime < endTime);

  return (
    <Figures
      figures={[
        ["Spent", money(paidCents), `of ${money(budgetCents)}`],
        [
          "Left",
          money(budgetCents - paidCents),
          runsOut ? `until about ${formatDay(spentTime, timeZone)}` : "of the budget",
        ],
        ["Entries", formatCount(entries), `in ${countOf(games, "finished game")}`],
        ["Players", formatCount(players), "who have entered"],
        ["Owed", money(owedCents), "in cash to winners"],
      ]}
    />
  );
}

function Charts({ days, currency }: { days: readonly DailyFigures[]; currency: string }) {
  const dates = days.map(({ date }) => date);
  const valuesOf = (name: Exclude<keyof DailyFigures, "date">) => days.map((day) => day[name]);
  const plan = valuesOf("plannedCents");
  const hasPlan = plan.some((cents) => cents !== null);

  return (
    <div class="halves">
      <Card title={hasPlan ? "Spending against the plan" : "Spending"}>
        <Chart
          label="A chart of what has been spent by each day. The table Day by day has the figures."
          dates={dates}
          format={(cents) => formatMoney(cents, currency)}
          series={[
            { label: "Spent", values: valuesOf("spentCents"), shape: "area", color: "--chart-main" },
            ...(hasPlan
              ? [{ label: "Plan", values: plan, shape: "dashes", color: "--muted-text" } as const]
              : []),
          ]}
        />
      </Card>
      <Card title="Entries and players">
        <Chart
          label="A chart of each day's entries and players. The table Day by day has the figures."
          dates={dates}
          format={formatCount}
          series={[
            { label: "Entries", values: valuesOf("entries"), shape: "bars", color: "--chart-second" },
            { label: "Players", values: valuesOf("players"), shape: "line", color: "--chart-main" },
          ]}
        />
      </Card>
    </div>
  );
}

function Days({ days, currency }: { days: readonly proto.CampaignDay[]; currency: string }) {
  return (
    <Card title="Day by day">
      <div class="short">
        <Table
          label="Day by day"
          rows={days.toReversed()}
          empty="Nobody has entered yet."
          columns={[
            { title: "Day", cell: ({ date }) => formatDay(date) },
            { title: "Entries", cell: ({ entries }) => formatCount(entries), isNumber: true },
            { title: "Players", cell: ({ players }) => formatCount(players), isNumber: true },
            { title: "Spent", cell: ({ paidCents }) => formatMoney(paidCents, currency), isNumber: true },
          ]}
        />
      </div>
    </Card>
  );
}
