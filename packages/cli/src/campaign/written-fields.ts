// The kinds of field in a terms file, whose numbers come as the text that was written.
import { quoted } from "@ladders/board-input";
import { z } from "zod";

const MAX_INT32 = 2 ** 31 - 1;

// The 000 of [100,000] is no number of its own, and 1.000 may be a thousand.
const WHOLE_NUMBER = /^-?(0|[1-9]\d*)(\.00?)?(e\+?\d+)?$/i;

export const TEXT = z.string(expected("text"));
export const TEXTS = z.record(z.string(), TEXT, expected("an object"));
export const FLAG = z.boolean(expected("true or false"));
const IN_CENTS = "a whole number of cents, such as 5000 for $50";
export const CENTS = z
  .unknown()
  .refine((value) => typeof value !== "string" || !value.includes("."), {
    error: (issue) => `${expected(IN_CENTS).error(issue)}; did you mean dollars?`,
  })
  .pipe(integer(IN_CENTS, Number.MAX_SAFE_INTEGER));
export const COUNT = integer("a whole number", MAX_INT32);

/** An object with any of these fields and no other, each spelt as in `timeZone` or `time_zone`. */
export function message<Fields extends Record<string, z.ZodType>>(fields: Fields) {
  const names = Object.keys(fields);
  const shape = Object.fromEntries(Object.entries(fields).map(([name, field]) => [name, field.nullish()]));

  return z
    .custom<object>((value) => value instanceof Object && !Array.isArray(value), expected("an object"))
    .transform((written, context) => {
      const given: Record<string, unknown> = {};

      for (const [key, value] of Object.entries(written)) {
        const name = names.find((known) => key === known || key === snakeCase(known));
        if (!name) context.addIssue(`has no field ${quoted(key)}; use ${names.map(snakeCase).join(", ")}`);
        else if (name in given) context.addIssue(`has ${snakeCase(name)} twice; remove one`);
        else given[name] = value;
      }
      return given;
    })
    .pipe(z.object(shape)) as z.ZodType<{
    [Name in keyof Fields]?: z.output<Fields[Name]> | null | undefined;
  }>;
}

export function list<Item extends z.ZodType>(item: Item) {
  return z.array(item, expected("a list"));
}

/** A value of a generated enum, by its whole name or without the prefix, in any case. */
export function choice(values: Readonly<Record<string, number>>, prefix: string) {
  const plain = (name: string) => name.toUpperCase().replace(prefix, "").replace(/[ _-]/g, "");
  const names = Object.keys(values).filter((name) => values[name]);
  const wanted = `one of ${names.map((name) => name.replace(prefix, "").toLowerCase()).join(", ")}`;

  return z.string(expected(wanted)).transform((text, context) => {
    const name = names.find((known) => plain(known) === plain(text) || String(values[known]) === text);
    if (!name) context.addIssue(expected(wanted).error({ input: text }));
    return values[name ?? ""];
  });
}

function integer(wanted: string, max: number) {
  return z
    .string(expected(wanted))
    .trim()
    .regex(WHOLE_NUMBER, expected(wanted))
    .transform(Number)
    .refine((value) => Math.abs(value) <= max, "is too large");
}

function expected(wanted: string) {
  return { error: ({ input }: { input?: unknown }) => `must be ${wanted}, and not ${describe(input)}` };
}

function describe(value: unknown): string {
  if (typeof value === "string") return quoted(value);
  if (value instanceof Object) return Array.isArray(value) ? "a list" : "an object";
  return String(value ?? "empty");
}

export function snakeCase(name: string): string {
  return name.replace(/[A-Z]/g, (capital) => `_${capital.toLowerCase()}`);
}
