// What staff can do about a customer.

import { countOf } from "@ladders/back-office/counts";
import { proto } from "@ladders/client/web";
import { type Action, ActionForm, type FormFields } from "../components/action-form.js";
import { Field, Menu } from "../components/fields.js";
import { Card } from "../components/layout.js";
import { useRequestId } from "../components/use-request-id.js";
import { formatMoment } from "../formats.js";
import { readWhole } from "../read-numbers.js";
import { useMay } from "../session.js";

interface Props {
  readonly playerId: string;
  onChange(): void;
}

const entries = (count: number) => countOf(count, "entry", "entries");

export function GrantCard({
  playerId,
  isKnown,
  campaigns,
  onChange,
}: Props & { isKnown: boolean; campaigns: readonly proto.Campaign[] }) {
  const [requestId, renew] = useRequestId();
  const options = campaigns
    .filter(
      ({ grantedEntries, state }) => grantedEntries && state !== proto.CampaignState.CAMPAIGN_STATE_ENDED,
    )
    .map(({ id, title }) => [id, title || id] as const);
  if (options.length === 0) return null;

  function prepare({ text }: FormFields): Action {
    const [campaignId, count] = [text("campaign"), readWhole("Entries", text("count"))];
    const doubt = isKnown ? "" : " Nothing is known of this id so far.";

    return {
      question: `Give ${playerId} ${entries(count)}?`,
      consequence: `This is for ${campaignId}. An entry that has been played can't be taken back.${doubt}`,
      async run({ campaign }) {
        const request = { campaignId, playerId, count, requestId: text("receipt") || requestId };
        const { entriesLeft } = await campaign.grantEntries(request);
        renew();
        return `Granted. They have ${entries(entriesLeft)} to use.`;
      },
    };
  }

  return (
    <Card title="Grant entries">
      <ActionForm label="Grant" look="button gold" prepare={prepare} onDone={onChange} clears>
        <Menu label="Campaign" name="campaign" options={options} />
        <Field label="Entries" name="count" defaultValue="1" inputMode="numeric" required />
        <Field label="Receipt number" name="receipt" hint="Optional. A receipt grants only once." />
      </ActionForm>
    </Card>
  );
}

export function BlockCard({ playerId, block, onChange }: Props & { block: proto.Block | undefined }) {
  const isOperator = useMay()("operator");

  const blocking = ({ text }: FormFields): Action => ({
    question: `Block ${playerId}?`,
    consequence: "They can't play or roll from now on, and they leave the standings. Their wallet stays.",
    run: async ({ staff }) => void (await staff.blockPlayer({ playerId, reason: text("reason") })),
  });
  const unblocking = (): Action => ({
    run: async ({ staff }) => void (await staff.unblockPlayer({ playerId })),
  });

  if (!block) {
    return (
      <Card
        title="Block"
        intro={isOperator && "If this is a member of staff, a block revokes their access too."}
      >
        <ActionForm label="Block" prepare={blocking} onDone={onChange} clears>
          <Field
            label="Reason"
            name="reason"
            hint="Only staff see it. The audit log keeps it, so leave names out."
            maxLength={500}
          />
        </ActionForm>
      </Card>
    );
  }
  return (
    <Card title="Block" intro={`Blocked by ${block.actorId} on ${formatMoment(block.time)}.`}>
      {block.reason && <p>{block.reason}</p>}
      <ActionForm label="Unblock" prepare={unblocking} onDone={onChange} />
    </Card>
  );
}

export function EraseCard({ playerId, onChange }: Props) {
  const erasing = (): Action => ({
    question: `Erase the name of ${playerId}?`,
    consequence: "It goes from the games, the ledger and the standings for good. Their id and amounts stay.",
    run: async ({ staff }) => void (await staff.eraseCustomer({ playerId }, { timeoutMs: 600_000 })),
  });

  return (
    <Card title="Erase" intro="For a customer who asks to be forgotten.">
      <ActionForm label="Erase the name" prepare={erasing} onDone={onChange} />
    </Card>
  );
}
