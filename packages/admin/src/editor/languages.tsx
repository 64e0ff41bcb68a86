import { InputError } from "@ladders/board-input";
import { LANGUAGES } from "@ladders/web/language/language.ts";
import { useState } from "preact/hooks";
import { type Action, ActionForm, type FormFields } from "../components/action-form.js";
import { Field } from "../components/fields.js";
import { Card } from "../components/layout.js";
import { type ByLanguage, changePrize, type Editing } from "./draft.js";

const NAMES = new Intl.DisplayNames("en", { type: "language" });

export function languageName(tag: string): string {
  return NAMES.of(tag) ?? tag;
}

/** The campaign's own texts in other languages. */
export function Languages({ editing }: { editing: Editing }) {
  const { titles, conditionsUrls, prizes } = editing.draft;
  const [added, setAdded] = useState<readonly string[]>([]);
  const used = [titles, conditionsUrls, ...prizes.map((prize) => prize.titles)].flatMap(Object.keys);
  const tags = new Set([...LANGUAGES.filter((tag) => tag !== "en"), ...used, ...added].sort());

  function adding({ text }: FormFields): Action {
    const [, language, region] = /^([a-z]{2,3})(?:[-_]([a-z]{2}))?$/i.exec(text("tag")) ?? [];
    if (!language) throw new InputError("give the language's tag, such as fr or pt-BR");

    const tag = String(new Intl.Locale(language, { ...(region && { region }) }));
    return { run: async () => void setAdded([...added, tag]) };
  }

  return (
    <Card title="Languages" intro="Where a text is empty, customers get the one above.">
      {[...tags].map((tag) => (
        <Texts key={tag} editing={editing} tag={tag} />
      ))}
      <ActionForm label="Add the language" prepare={adding} clears>
        <Field label="Another language's tag" name="tag" placeholder="such as fr or de-CH" required />
      </ActionForm>
    </Card>
  );
}

function Texts({ editing, tag }: { editing: Editing; tag: string }) {
  const { draft, change } = editing;
  const name = languageName(tag);

  const field = (label: string, texts: ByLanguage, set: (texts: ByLanguage) => void) => (
    <Field
      label={`${label} in ${name}`}
      value={texts[tag] ?? ""}
      onText={(text) => set({ ...texts, [tag]: text })}
    />
  );

  return (
    <details class="language">
      <summary>
        {name} <span class="hint">{draft.titles[tag]}</span>
      </summary>
      <div class="pairs">
        {field("Title", draft.titles, (titles) => change({ titles }))}
        {draft.conditionsUrl &&
          field("Address of the conditions", draft.conditionsUrls, (conditionsUrls) =>
            change({ conditionsUrls }),
          )}
        {draft.game === "solo" &&
          draft.prizes.map(({ id, title, titles }, index) =>
            field(`“${title || id}”`, titles, (changed) => changePrize(editing, index, { titles: changed })),
          )}
      </div>
    </details>
  );
}
