import type { UsageError } from "../usage-error.js";
import { errorAt, type Located, quoted } from "./input.js";

/** A part of a JSON document, with its path. Null and absent parts are both undefined. */
export type Json = Located<unknown>;

const ROOT = "the JSON";

export function parseDocument(text: string): Json {
  try {
    return { value: JSON.parse(text), place: ROOT };
  } catch (error) {
    const { message } = error as SyntaxError;
    const position = /at position (\d+)/.exec(message)?.[1];
    const place = position ? `line ${text.slice(0, Number(position)).split("\n").length}` : ROOT;
    const cause = message.replace(/( in JSON)? at position.*| is not valid JSON$/s, "").replace(/\s+/g, " ");
    throw errorAt(
      place,
      `${cause}; give one JSON object, with double quotes and no comments or trailing commas`,
    );
  }
}

/** An object's fields, spelt as in `startCell` or `start_cell`. An absent object has only absent fields. */
export function fieldsOf<Name extends string>(
  json: Json,
  names: readonly Name[],
  others: "refuse others" | "ignore others" = "refuse others",
): Record<Name, Json> {
  const { value = {}, place } = json;
  if (typeof value !== "object" || value === null || Array.isArray(value)) throw wrongType(json, "an object");

  const given = new Map<Name, unknown>();
  for (const [key, field] of Object.entries(value)) {
    const name = names.find((known) => known.toLowerCase() === key.trim().toLowerCase().replaceAll("_", ""));
    if (name && given.has(name)) throw errorAt(place, `"${name}" is given twice; remove one`);

    if (name) given.set(name, field ?? undefined);
    else if (others === "refuse others")
      throw errorAt(place, `${quoted(key)} is not a field here; use ${names.join(", ")}`);
  }

  const fields = names.map((name) => [
    name,
    { value: given.get(name), place: place === ROOT ? name : `${place}.${name}` },
  ]);
  return Object.fromEntries(fields);
}

export function itemsOf(json: Json): Json[] {
  const { value = [], place } = json;
  if (!Array.isArray(value)) throw wrongType(json, "a list");
  return value.map((item, index) => ({ value: item ?? undefined, place: `${place}[${index}]` }));
}

/** The API's JSON allows a number in quotes. */
export function integerOf(json: Json): number | undefined {
  const { value } = json;
  if (value === undefined) return undefined;

  const number = typeof value === "string" && /^-?\d+$/.test(value.trim()) ? Number(value) : value;
  if (typeof number !== "number" || !Number.isInteger(number)) throw wrongType(json, "a whole number");
  return number;
}

export function booleanOf(json: Json): boolean | undefined {
  if (json.value === undefined || typeof json.value === "boolean") return json.value;
  throw wrongType(json, "true or false");
}

export function textOf(json: Json): string {
  if (typeof json.value === "string") return json.value;
  throw wrongType(json, "text in double quotes");
}

export function wrongType({ value, place }: Json, wanted: string): UsageError {
  return errorAt(place, `expected ${wanted}, but found ${describe(value)}`);
}

function describe(value: unknown): string {
  if (typeof value === "string") return quoted(value);
  if (Array.isArray(value)) return "a list";
  return value && typeof value === "object" ? "an object" : String(value ?? null);
}
