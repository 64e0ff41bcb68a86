import { countOf } from "@ladders/back-office/counts";
import { DELIVERIES, describeEvent } from "@ladders/back-office/history-text";
import { proto } from "@ladders/client/web";
import { type Action, ActionForm } from "../components/action-form.js";
import { Badge } from "../components/layout.js";
import { Table } from "../components/table.js";
import { formatMoment } from "../formats.js";
import { linkTo } from "../navigation.js";

const { DeliveryState, TableOutcome } = proto;

const TONES: Partial<Record<proto.DeliveryState, "good" | "bad">> = {
  [DeliveryState.DELIVERY_STATE_DELIVERED]: "good",
  [DeliveryState.DELIVERY_STATE_PENDING]: "bad",
  [DeliveryState.DELIVERY_STATE_FAILED]: "bad",
};

interface Props {
  readonly playerId: string;
  readonly events: readonly proto.HistoryEvent[];
  readonly campaigns: readonly proto.Campaign[];
  onChange(): void;
}

export function History({ playerId, events, campaigns, onChange }: Props) {
  const campaignsById = new Map(campaigns.map((campaign) => [campaign.id, campaign]));

  function followUp({ campaignId, grant, soloGame, tableGame, deliveryState }: proto.HistoryEvent) {
    if (soloGame?.diceSeed)
      return <a href={linkTo("customers", "id", playerId, campaignId, soloGame.number)}>Replay</a>;
    if (tableGame) {
      const isLive = tableGame.outcome === TableOutcome.TABLE_OUTCOME_PLAYING;
      return <a href={linkTo("customers", "game", tableGame.gameId)}>{isLive ? "Open" : "Replay"}</a>;
    }
    if (grant?.left && !grant.revokeTime) {
      const prepare = () => revoking(campaignId, grant);
      return (
        <ActionForm
          key={grant.requestId}
          label="Take back"
          look="text-button"
          prepare={prepare}
          onDone={onChange}
        />
      );
    }

    const words = DELIVERIES[deliveryState];
    return words && <Badge tone={TONES[deliveryState]}>{words}</Badge>;
  }

  return (
    <Table
      label="History"
      rows={events.toReversed()}
      empty="Nothing has happened yet."
      columns={[
        { title: "Time", cell: ({ time }) => <time>{formatMoment(time)}</time> },
        {
          title: "What happened",
          cell: (event) => {
            const campaign = campaignsById.get(event.campaignId);
            const [headline, ...details] = describeEvent(event, campaign);
            return (
              <>
                {headline}
                <p class="hint">
                  {[campaign?.title || event.campaignId, ...details].filter(Boolean).join(" · ")}
                </p>
              </>
            );
          },
        },
        { title: "More", cell: followUp },
      ]}
    />
  );
}

function revoking(campaignId: string, { requestId, left }: proto.Grant): Action {
  return {
    question: `Take back ${countOf(left, "unused entry", "unused entries")}?`,
    consequence: `The grant ${requestId} can't be given again afterwards.`,
    run: async ({ campaign }) => void (await campaign.revokeGrant({ campaignId, requestId })),
  };
}
