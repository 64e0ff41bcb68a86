import { formatCount } from "@ladders/back-office/counts";
import type { proto } from "@ladders/client/web";
import { PrizeBadge, type ShownPrize, shownPrizes } from "@ladders/web/solo/prize.tsx";
import { Badge, Card } from "../components/layout.js";
import { Table } from "../components/table.js";
import { formatDay } from "../formats.js";

type Row = ShownPrize & Partial<proto.PrizeStock>;

interface Props {
  readonly campaign: proto.Campaign;
  readonly terms: proto.SoloTerms;
  readonly stocks: readonly proto.PrizeStock[];
}

export function Stocks({ campaign, terms, stocks }: Props) {
  const rows = shownPrizes(campaign, terms).map(
    (prize): Row => ({ ...prize, ...stocks.find(({ prizeId }) => prizeId === prize.id) }),
  );

  function outlookOf({ kind, given, left, forecastOutTime }: Row) {
    if (left === 0)
      return <Badge tone="bad">{kind === "code" && !given ? "No codes loaded" : "Run out"}</Badge>;
    if (forecastOutTime) return `About ${formatDay(forecastOutTime, campaign.timeZone)}`;
    if (left === undefined) return "Never";
    return given ? "Lasts to the end" : "None won yet";
  }

  return (
    <Card title="Prizes">
      <Table
        label="Prizes"
        rows={rows}
        columns={[
          {
            title: "Prize",
            cell: (prize) => (
              <span class="prize-name">
                <PrizeBadge prize={prize} />
                <bdi>{prize.title}</bdi>
              </span>
            ),
          },
          { title: "Value", cell: ({ amount }) => amount, isNumber: true },
          { title: "Given", cell: ({ given = 0 }) => formatCount(given), isNumber: true },
          {
            title: "Left",
            cell: ({ left }) => (left === undefined ? "No limit" : formatCount(left)),
            isNumber: true,
          },
          {
            title: "Stock",
            cell: ({ title, given = 0, left }) =>
              left !== undefined && (
                <progress aria-label={`Left of ${title}`} value={left} max={given + left || 1} />
              ),
          },
          { title: "Runs out", cell: outlookOf },
        ]}
      />
    </Card>
  );
}
