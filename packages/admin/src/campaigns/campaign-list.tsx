import { formatMoney } from "@ladders/contracts";
import { ListEnd } from "@ladders/web/components/paging.tsx";
import { useList } from "../calls.js";
import { Screen } from "../components/layout.js";
import { Table } from "../components/table.js";
import { linkTo } from "../navigation.js";
import { useMay } from "../session.js";
import { describeDays, StateBadge } from "./state-badge.js";

export function CampaignList() {
  const may = useMay();
  const list = useList(
    ({ campaign }, page) => campaign.listCampaigns(page),
    (page) => page.campaigns,
  );

  return (
    <Screen
      title="Campaigns"
      tools={
        may("marketing") && (
          <a class="button gold" href={linkTo("campaigns", "_new")}>
            New campaign
          </a>
        )
      }
    >
      <div class="card stack">
        <Table
          label="Campaigns"
          rows={list.items}
          empty="There is no campaign yet."
          columns={[
            {
              title: "Campaign",
              cell: ({ id, title }) => (
                <>
                  <a href={linkTo("campaigns", id)}>
                    <bdi>{title || id}</bdi>
                  </a>
                  <p class="hint">{id}</p>
                </>
              ),
            },
            { title: "State", cell: (campaign) => <StateBadge campaign={campaign} /> },
            { title: "Game", cell: ({ solo }) => (solo ? "Solo" : "Tables") },
            { title: "Days", cell: describeDays },
            {
              title: "Budget",
              cell: ({ budgetCents, currency }) => formatMoney(budgetCents, currency),
              isNumber: true,
            },
          ]}
        />
        <ListEnd list={list} />
      </div>
    </Screen>
  );
}
