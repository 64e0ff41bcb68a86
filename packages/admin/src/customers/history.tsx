import { proto } from "@ladders/client/web";
import { labelMoney } from "@ladders/contracts";
import { type Action, ActionForm } from "../components/action-form.js";
import { Badge } from "../components/layout.js";
import { Table } from "../components/table.js";
import { countOf, formatMoment } from "../formats.js";
import { describeEntry } from "../money/describe-entry.js";
import { linkTo } from "../navigation.js";

const { DeliveryState, TableOutcome } = proto;

const OUTCOMES = new Map<proto.TableOutcome, string>([
  [TableOutcome.TABLE_OUTCOME_PLAYING, "Is playing at a table"],
  [TableOutcome.TABLE_OUTCOME_WON, "Won at a table"],
  [TableOutcome.TABLE_OUTCOME_LOST, "Lost at a table"],
  [TableOutcome.TABLE_OUTCOME_LEFT, "Left a table"],
  [TableOutcome.TABLE_OUTCOME_EVICTED, "Ran out of time at a table, and lost the seat"],
  [TableOutcome.TABLE_OUTCOME_ABANDONED, "Sat at a table whose game was abandoned"],
]);

const DELIVERIES = new Map<proto.DeliveryState, [words: string, tone?: "good" | "bad"]>([
  [DeliveryState.DELIVERY_STATE_DELIVERED, ["Webhook delivered", "good"]],
  [DeliveryState.DELIVERY_STATE_PENDING, ["Webhook waiting", "bad"]],
  [DeliveryState.DELIVERY_STATE_FAILED, ["Webhook failed", "bad"]],
  [DeliveryState.DELIVERY_STATE_NO_WEBHOOK, ["No webhook"]],
]);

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

    const [words, tone] = DELIVERIES.get(deliveryState) ?? [];
    return words && <Badge tone={tone}>{words}</Badge>;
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

/** A headline, and then details, of which some may be empty. */
function describeEvent(event: proto.HistoryEvent, campaign: proto.Campaign | undefined): string[] {
  const { grant, acceptance, soloGame, tableGame, entry, deliveryError } = event;
  const titleOf = (prizeId: string) =>
    campaign?.solo?.prizes.find(({ id }) => id === prizeId)?.title ?? prizeId;

  if (grant) {
    const rest = grant.revokeTime ? `${grant.revokedCount} taken back` : `${grant.left} unused`;
    return [`Was granted ${countOf(grant.count, "entry", "entries")}`, grant.requestId, rest];
  }
  if (soloGame) {
    const prize = soloGame.prizeId ? titleOf(soloGame.prizeId) : "nothing";
    return [`Played solo game ${soloGame.number}, and won ${prize}`];
  }
  if (tableGame) {
    const { outcome, prizeCents, currency, note } = tableGame;
    return [
      OUTCOMES.get(outcome) ?? "Sat at a table",
      prizeCents ? labelMoney(prizeCents, currency) : "",
      note,
    ];
  }
  if (entry) {
    const code = entry.code && `code ${entry.code}`;
    return [
      describeEntry(entry, titleOf(entry.prizeId)),
      `ledger entry ${entry.sequence}`,
      code,
      entry.note,
      deliveryError,
    ];
  }
  return [`Accepted version ${acceptance?.version} of the conditions`];
}

function revoking(campaignId: string, { requestId, left }: proto.Grant): Action {
  return {
    question: `Take back ${countOf(left, "unused entry", "unused entries")}?`,
    consequence: `The grant ${requestId} can't be given again afterwards.`,
    run: async ({ campaign }) => void (await campaign.revokeGrant({ campaignId, requestId })),
  };
}
