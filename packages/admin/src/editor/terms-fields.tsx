import { Check } from "@ladders/web/choice/controls.tsx";
import { Menu, ZONES } from "../components/fields.js";
import { Card } from "../components/layout.js";
import { type Editing, LABELS } from "./draft.js";
import { DraftCheck, DraftField } from "./draft-fields.js";

const CURRENCIES = Intl.supportedValuesOf("currency");

const GAMES = [
  ["solo", "Solo, with prizes on the board"],
  ["tables", "Tables, against each other"],
] as const;

export function TermsFields({ editing, isNew }: { editing: Editing; isNew: boolean }) {
  const { draft, change } = editing;

  /** As in the API, the default of one entry a day goes with grants, and comes back rather than leave no limit. */
  function setGranted(grantedEntries: boolean): void {
    const [from, to] = grantedEntries ? ["1", ""] : ["", "1"];
    const isDefault = draft.entriesPerDay === from && draft.entriesPerPlayer === "";
    change({ grantedEntries, ...(isDefault && { entriesPerDay: to }) });
  }

  return (
    <div class="halves">
      <Card title="Terms">
        <div class="pairs">
          <DraftField editing={editing} part="title" maxLength={100} />
          <DraftField editing={editing} part="id" readOnly={!isNew} placeholder="such as spring-coffee" />
          <DraftField editing={editing} part="budget" inputMode="decimal" placeholder="such as 5000" />
          <DraftField editing={editing} part="currency" readOnly={!isNew} suggestions={CURRENCIES} />
          <DraftField editing={editing} part="start" type="datetime-local" hint="Empty: at once." />
          <DraftField editing={editing} part="end" type="datetime-local" hint="Empty: never." />
          <DraftField editing={editing} part="timeZone" suggestions={ZONES} />
          <Menu
            label={LABELS.game}
            options={GAMES}
            value={draft.game}
            onChoose={(game) => change({ game })}
          />
        </div>
        <DraftCheck
          editing={editing}
          part="paced"
          label="Pace the budget and the stocks evenly up to the end"
        />
      </Card>

      <Card
        title="Who may play"
        intro="An entry is the right to play once. The limits are for each customer."
      >
        <div class="pairs">
          <DraftField editing={editing} part="entriesPerDay" inputMode="numeric" placeholder="No limit" />
          <DraftField editing={editing} part="entriesPerPlayer" inputMode="numeric" placeholder="No limit" />
        </div>
        <div>
          <Check
            label="Only with entries that your shop grants for purchases"
            isOn={draft.grantedEntries}
            onToggle={setGranted}
          />
          <DraftCheck
            editing={editing}
            part="allowGuests"
            label="Guests too. Anybody can make any number of guests"
          />
        </div>
        <div class="pairs">
          <DraftField
            editing={editing}
            part="conditionsUrl"
            inputMode="url"
            hint="Empty: there are none to accept."
          />
          <DraftField
            editing={editing}
            part="conditionsVersion"
            hint="With a new one, everybody accepts again."
          />
        </div>
      </Card>
    </div>
  );
}

export function TableFields({ editing }: { editing: Editing }) {
  return (
    <Card title="Tables and prizes" intro="A change applies to the games that are created afterwards.">
      <div class="pairs">
        <DraftField editing={editing} part="winnerPrize" inputMode="decimal" hint="In cash." />
        <DraftField
          editing={editing}
          part="bumpers"
          hint="With spaces between. The first is added for the shortest possible game, the next for one move more, and so on."
        />
        <DraftField editing={editing} part="botsAfter" inputMode="numeric" placeholder="No bots" />
        <DraftField editing={editing} part="turnTimeout" inputMode="numeric" placeholder="The server's own" />
      </div>
    </Card>
  );
}
