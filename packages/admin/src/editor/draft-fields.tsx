// Fields that edit one part of a draft.
import { Check } from "@ladders/web/choice/controls.tsx";
import type { ComponentProps } from "preact";
import { Field } from "../components/fields.js";
import { type Draft, type Editing, LABELS } from "./draft.js";

export type PartWith<Value> = {
  [Part in keyof Draft]: Draft[Part] extends Value ? Part : never;
}[keyof Draft];

export function DraftField({
  editing: { draft, change },
  part,
  ...field
}: { editing: Editing; part: PartWith<string> } & Partial<ComponentProps<typeof Field>>) {
  return (
    <Field label={LABELS[part]} value={draft[part]} onText={(text) => change({ [part]: text })} {...field} />
  );
}

export function DraftCheck({
  editing: { draft, change },
  part,
  label,
}: {
  editing: Editing;
  part: PartWith<boolean>;
  label: string;
}) {
  return <Check label={label} isOn={draft[part]} onToggle={(isOn) => change({ [part]: isOn })} />;
}
