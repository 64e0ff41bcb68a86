import { formatAverage } from "@ladders/back-office/amount";
import { countOf, formatCount } from "@ladders/back-office/counts";
import { DEFAULT_GAMES_EACH, type Figures, soloFigures } from "@ladders/back-office/solo-figures";
import { forecast as forecastTables } from "@ladders/back-office/table-forecast";
import { InputError } from "@ladders/board-input";
import { proto } from "@ladders/client/web";
import { formatMoney } from "@ladders/contracts";
import { topPrizeCents } from "@ladders/rules";
import { useMemo, useState } from "preact/hooks";
import { Field } from "../components/fields.js";
import { Card } from "../components/layout.js";
import { Table } from "../components/table.js";
import { formatDay } from "../formats.js";
import { readWhole } from "../read-numbers.js";
import { attempt } from "./attempt.js";
import type { Draft } from "./draft.js";
import { readDraft } from "./read-draft.js";

interface Props {
  readonly draft: Draft;
  readonly saved: proto.Campaign | undefined;
  readonly stocks: readonly proto.PrizeStock[];
}

export function Forecast({ draft, saved, stocks }: Props) {
  const [demand, setDemand] = useState("1000");

  const { value: outlook, problem } = useMemo(
    () =>
      attempt(() => {
        const campaign = readDraft(draft, saved);
        const { solo, startTime = new Date(), endTime, paced } = campaign;
        if (!solo) return <TablesOutlook campaign={campaign} />;

        if (endTime && endTime <= startTime) throw new InputError("the end must be after the start");
        if (paced && !endTime) throw new InputError("pacing needs an end");

        const entriesPerDay = readWhole("The entries a day", demand);
        const figures = soloFigures(campaign, withCodes(solo, stocks), {
          entriesPerDay,
          gamesEach: DEFAULT_GAMES_EACH,
        });
        return <SoloOutlook campaign={campaign} figures={figures} />;
      }),
    [draft, demand, stocks],
  );

  return (
    <Card
      title="Forecast"
      intro="From the campaign's start, if the games go exactly by their odds."
      tools={
        draft.game === "solo" && (
          <Field
            label="Entries a day, of all customers"
            inputMode="numeric"
            value={demand}
            onText={setDemand}
          />
        )
      }
    >
      {outlook ?? <p class="empty">There is none yet. {problem}</p>}
    </Card>
  );
}

/** The codes that have been loaded limit a prize's stock. One that has none yet is taken to get enough. */
function withCodes(solo: proto.SoloTerms, stocks: readonly proto.PrizeStock[]): proto.SoloTerms {
  const prizes = solo.prizes.map((prize) => {
    const { given = 0, left = 0 } = stocks.find(({ prizeId }) => prizeId === prize.id) ?? {};
    const isLimited =
      prize.kind === proto.PrizeKind.PRIZE_KIND_CODE && prize.stock === undefined && given + left > 0;
    return isLimited ? { ...prize, stock: given + left } : prize;
  });
  return { ...solo, prizes };
}

function SoloOutlook({ campaign, figures }: { campaign: proto.Campaign; figures: Figures }) {
  const { currency, solo, paced, endTime } = campaign;
  const { gameCents, paidCents, days, budgetOutDate, refusedEntries } = figures;
  const paid = formatMoney(Math.round(paidCents), currency);

  return (
    <>
      <p>
        A game costs <strong>{formatAverage(gameCents, currency, gameCents < 100 ? 2 : 0)}</strong> on
        average. The campaign gives away <strong>{paid}</strong> in{" "}
        {endTime ? countOf(days, "day") : "ten years at most"}, and the budget{" "}
        <strong>{budgetOutDate ? `runs out on ${formatDay(budgetOutDate)}` : "lasts"}</strong>.
        {endTime &&
          refusedEntries >= 1 &&
          ` About ${formatCount(refusedEntries)} entries find nothing on offer.`}
      </p>
      <Table
        label="Forecast"
        rows={figures.prizes}
        columns={[
          {
            title: "Prize",
            cell: ({ id }) => <bdi>{solo?.prizes.find((prize) => prize.id === id)?.title}</bdi>,
          },
          { title: "Odds", cell: ({ odds }) => odds, isNumber: true },
          { title: "Given", cell: ({ given }) => formatCount(given), isNumber: true },
          {
            title: "Stock runs out",
            cell: ({ stockOutDate }) => (stockOutDate ? formatDay(stockOutDate) : "No"),
          },
          paced && {
            title: "A day's share runs out on",
            cell: ({ pacedOutDays }) => countOf(pacedOutDays, "day"),
          },
        ]}
      />
      <p class="hint">
        The odds and a game's cost hold while every prize is on offer.
        {solo?.keepPlace && ` They are the mean over a customer's first ${DEFAULT_GAMES_EACH} games.`}
      </p>
    </>
  );
}

function TablesOutlook({ campaign: { prizeTable, budgetCents, currency } }: { campaign: proto.Campaign }) {
  const rows = useMemo(
    () => (prizeTable && topPrizeCents(prizeTable) > 0 ? forecastTables(prizeTable, budgetCents).tables : []),
    [JSON.stringify(prizeTable), budgetCents],
  );

  return (
    <Table
      label="Forecast"
      rows={rows}
      empty="There is none yet. Give the campaign a prize."
      columns={[
        { title: "Players at a table", cell: ({ players }) => players },
        {
          title: "A game costs",
          cell: ({ gameCents }) => formatAverage(gameCents, currency),
          isNumber: true,
        },
        {
          title: "At most",
          cell: ({ mostGameCents }) => formatMoney(mostGameCents, currency),
          isNumber: true,
        },
        {
          title: "An entry costs",
          cell: ({ entryCents }) => formatAverage(entryCents, currency),
          isNumber: true,
        },
        {
          title: "Entries that the budget buys",
          cell: ({ entries }) => formatCount(entries),
          isNumber: true,
        },
      ]}
    />
  );
}
