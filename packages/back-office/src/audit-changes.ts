// The values of an audit record, as staff read them.
import { labelMoney, type proto } from "@ladders/contracts";

/** These terms hold JSON objects. Any other value stays whole, even a title that looks like JSON. */
const NESTED_FIELDS = ["solo", "prize_table", "conditions", "titles", "look"];

export interface ValueChange {
  readonly name: string;
  readonly before: string | undefined;
  readonly after: string | undefined;
}

type NamedValue = [name: string, value: unknown];

/** The values that differ, by name. An amount is written as money, and a nested term gives only the parts that changed. */
export function changesOf(record: proto.AuditRecord): ValueChange[] {
  const before = readable(record.before, record.before.currency ?? record.currency);
  const after = readable(record.after, record.currency);

  return [...new Set([...before.keys(), ...after.keys()])]
    .sort()
    .map((name) => ({ name, before: before.get(name), after: after.get(name) }))
    .filter((change) => change.before !== change.after);
}

function readable(values: Record<string, string>, currency: string): Map<string, string> {
  const parts = Object.entries(values).flatMap(([field, text]) =>
    partsOf([inWords(field), NESTED_FIELDS.includes(field) ? JSON.parse(text) : text]),
  );

  return new Map(
    parts.map(([name, value]) => {
      const items = [value].flat();
      if (!/(^| )cents$/.test(name)) return [name, items.map(asText).join(", ")];

      const amounts = items.map((cents) => labelMoney(Number(cents), currency));
      return [name.replace(/(?<=budget|balance) cents$/, "").replace(/cents$/, "amount"), amounts.join(", ")];
    }),
  );
}

/** Takes objects apart, and leaves out what is empty. A prize is named by its id, since its place in the list may change. */
function partsOf([name, value]: NamedValue): NamedValue[] {
  if (name === "solo prizes") {
    const prizes = value as { id: string }[];
    const parts = prizes.flatMap(({ id, ...prize }) => partsOf([`prize ${id}`, prize]));
    return [["prizes", prizes.map(({ id }) => id)], ...parts];
  }
  if (Array.isArray(value)) return value.length > 0 ? [[name, value]] : [];
  if (typeof value !== "object" || value === null) return value === "" ? [] : [[name, value]];
  return Object.entries(value).flatMap(([field, part]) => partsOf([`${name} ${inWords(field)}`, part]));
}

/** "budget_cents" is "budget cents", and "keepPlace" is "keep place". */
function inWords(field: string): string {
  return field.replace(/_|(?<=[a-z])(?=[A-Z])/g, " ").toLowerCase();
}

function asText(value: unknown): string {
  return typeof value === "string" ? value : JSON.stringify(value);
}
