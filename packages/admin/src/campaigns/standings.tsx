import { formatCount } from "@ladders/back-office/counts";
import { formatMoney } from "@ladders/contracts";
import { ErrorMessage } from "@ladders/web/components/error-message.tsx";
import { useRead } from "../calls.js";
import { Card } from "../components/layout.js";
import { Table } from "../components/table.js";
import { linkTo } from "../navigation.js";
import { useMay } from "../session.js";

const SHOWN = 10;

export function Standings({ campaignId }: { campaignId: string }) {
  const may = useMay();
  const { value, error } = useRead(({ prize }) => prize.getLeaderboard({ campaignId, pageSize: SHOWN }), {
    isLive: true,
  });

  return (
    <Card title="Standings">
      <ErrorMessage error={error} />
      <Table
        label="Standings"
        rows={value?.entries}
        empty="Nobody has won yet."
        columns={[
          { title: "Rank", cell: ({ rank }) => rank },
          {
            title: "Name",
            cell: ({ name, playerId }) =>
              may("support") ? (
                <a href={linkTo("customers", "id", playerId)}>
                  <bdi>{name || playerId}</bdi>
                </a>
              ) : (
                <bdi>{name}</bdi>
              ),
          },
          { title: "Wins", cell: ({ wins }) => formatCount(wins), isNumber: true },
          {
            title: "Won",
            cell: ({ totalCents }) => formatMoney(totalCents, value?.currency ?? ""),
            isNumber: true,
          },
        ]}
      />
    </Card>
  );
}
