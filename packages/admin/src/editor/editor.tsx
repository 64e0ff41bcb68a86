import { InputError } from "@ladders/board-input";
import { LaddersError, proto } from "@ladders/client/web";
import { formatMoney } from "@ladders/contracts";
import { listOf } from "@ladders/web/language/formats.ts";
import { useMemo } from "preact/hooks";
import { useRead } from "../calls.js";
import { type Action, ActionForm } from "../components/action-form.js";
import { Pending, Screen } from "../components/layout.js";
import { formatDay } from "../formats.js";
import { goTo, linkTo } from "../navigation.js";
import { attempt } from "./attempt.js";
import { type Draft, draftOf, LABELS, newDraft } from "./draft.js";
import { Forecast } from "./forecast.js";
import { Languages } from "./languages.js";
import { LookFields } from "./look-fields.js";
import { Preview } from "./preview.js";
import { changedFields, readDraft, readShown } from "./read-draft.js";
import { SoloFields } from "./solo-fields.js";
import { TableFields, TermsFields } from "./terms-fields.js";
import { useDraft } from "./use-draft.js";

type Parts = readonly (keyof Draft)[];

/** With no id, it creates a campaign. */
export function EditorScreen({ campaignId }: { campaignId?: string }) {
  const { value, error, reload } = useRead(
    async ({ campaign }) =>
      campaignId ? campaign.getCampaignReport({ campaignId }) : proto.GetCampaignReportResponse.create(),
    { isLive: campaignId !== undefined },
  );

  if (!value) return <Pending title="Edit" error={error} />;
  return <Editor saved={value.campaign} stocks={value.prizes} reload={reload} />;
}

interface Props {
  readonly saved: proto.Campaign | undefined;
  readonly stocks: readonly proto.PrizeStock[];
  reload(): void;
}

function Editor({ saved, stocks, reload }: Props) {
  const stored = useMemo(() => (saved ? draftOf(saved) : newDraft()), [saved?.etag]);
  const { editing, mine, theirs, merge, discard } = useDraft(saved?.id ?? "", stored);
  const { draft } = editing;
  const shown = useMemo(() => attempt(() => readShown(draft)), [draft]);

  function saving(): Action {
    if (theirs.length > 0) throw new InputError("first say what becomes of your changes");
    // A date with no time of day reads as empty, which would mean at once, or never.
    if (document.querySelector("[type=datetime-local]:invalid")) {
      throw new InputError("the start or the end is incomplete. Give both its date and its time of day");
    }

    const edited = readDraft(draft, saved);
    return saved ? updating(saved, edited, mine, reload) : creating(edited);
  }

  function leave(): void {
    discard();
    goTo("campaigns", draft.id.trim());
  }

  const discarding: Action = {
    question: "Discard your changes?",
    consequence: `You have changed ${namesOf(mine)}.`,
    run: async () => void discard(),
  };

  return (
    <Screen
      title={saved ? `Edit ${saved.title || saved.id}` : "New campaign"}
      tools={saved && <a href={linkTo("campaigns", saved.id)}>Back to the dashboard</a>}
    >
      <TermsFields editing={editing} isNew={!saved} />
      {draft.game === "solo" ? (
        <SoloFields editing={editing} shown={shown} campaignId={saved?.id} stocks={stocks} onCodes={reload} />
      ) : (
        <TableFields editing={editing} />
      )}
      <Forecast draft={draft} saved={saved} stocks={stocks} />
      <div class="with-side">
        <div class="stack">
          <LookFields editing={editing} />
          <Languages editing={editing} />
        </div>
        <Preview shown={shown} />
      </div>

      <section class="save-bar card" aria-label="Saving">
        {theirs.length > 0 && <Conflict mine={mine} theirs={theirs} onMerge={merge} />}
        <p class="hint">
          {mine.length > 0 ? "You have changes that aren't saved." : "You have changed nothing."}
        </p>
        {mine.length > 0 && (
          <ActionForm label="Discard my changes" look="text-button" prepare={() => discarding} />
        )}
        <ActionForm
          key={theirs.length > 0}
          label={saved ? "Save" : "Create"}
          look="button gold"
          prepare={saving}
          onDone={leave}
        />
      </section>
    </Screen>
  );
}

function Conflict({ mine, theirs, onMerge }: { mine: Parts; theirs: Parts; onMerge(): void }) {
  const both = mine.filter((part) => theirs.includes(part));

  return (
    <div class="error conflict" role="alert">
      <p>
        Somebody else has changed {namesOf(theirs)} since you began, so yours aren't saved.{" "}
        {both.length > 0
          ? `If you keep your changes, they replace theirs in ${namesOf(both)}.`
          : "You have changed other terms, so both can stand."}
      </p>
      <button type="button" class="button" onClick={onMerge}>
        Keep my changes
      </button>
    </div>
  );
}

function namesOf(parts: Parts): string {
  return listOf(parts.map((part) => `“${LABELS[part]}”`));
}

function creating(campaign: proto.Campaign): Action {
  const { id, budgetCents, currency, startTime, timeZone } = campaign;
  if (!id) throw new InputError("give the campaign an id");

  const opens = startTime && startTime > new Date() ? `on ${formatDay(startTime, timeZone)}` : "at once";
  return {
    question: `Create ${id}?`,
    consequence: `It opens ${opens}, and gives away up to ${formatMoney(budgetCents, currency)}. A campaign can't be deleted, and its id and currency can't be changed.`,
    run: async (client) => void (await client.campaign.createCampaign({ campaign })),
  };
}

function updating(
  saved: proto.Campaign,
  campaign: proto.Campaign,
  mine: Parts,
  onOvertaken: () => void,
): Action {
  const updateMask = changedFields(saved, campaign);
  // An empty mask would mean every field.
  if (updateMask.length === 0) return { run: async () => undefined };

  const money = (cents: number) => formatMoney(cents, saved.currency);
  const budget = `The budget goes from ${money(saved.budgetCents)} to ${money(campaign.budgetCents)}.`;

  return {
    question: "Save these changes?",
    consequence: `You have changed ${namesOf(mine)}. ${updateMask.includes("budgetCents") ? budget : ""} The new terms apply at once, and a prize that has been won can't be taken back.`,
    async run(client) {
      try {
        return void (await client.campaign.updateCampaign({ campaign, updateMask, etag: saved.etag }));
      } catch (error) {
        if (!(error instanceof LaddersError && error.reason === "CAMPAIGN_CHANGED")) throw error;

        onOvertaken();
        throw new InputError(
          "somebody else has just changed this campaign, so nothing was saved. Save again",
        );
      }
    },
  };
}
