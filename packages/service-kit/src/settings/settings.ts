import { readFileSync } from "node:fs";
import { z } from "zod";

export type Environment = Readonly<Record<string, string | undefined>>;

export class SettingsError extends Error {
  override readonly name = "SettingsError";
}

/** Checks the environment variables that `shape` names, and reports every bad one at once, without its value. */
export function readSettings<Shape extends z.ZodRawShape>(
  shape: Shape,
  env: Environment,
): z.output<z.ZodObject<Shape>> {
  // Compose passes an unset variable on as an empty one.
  const given = Object.fromEntries(Object.keys(shape).map((name) => [name, env[name] || undefined]));

  const result = z.object(shape).safeParse(given);
  if (result.success) return result.data;

  const problems = result.error.issues.map(({ path, message }) => `${String(path[0])} ${message}`);
  throw new SettingsError(problems.join("\n"));
}

/** A whole number. Follow it with `.default(n)` or `.optional()`. */
export function integerSetting(min: number, max: number) {
  const message = `must be a whole number from ${min} to ${max}`;
  return z
    .string(message)
    .refine((text) => /^\d+$/.test(text) && Number(text) >= min && Number(text) <= max, message)
    .transform(Number);
}

export function choiceSetting<const Choice extends string>(choices: readonly Choice[]) {
  return z.enum(choices, `must be one of ${choices.join(", ")}`);
}

/** `on` or `off`, as a boolean. */
export const switchSetting = choiceSetting(["on", "off"]).transform((choice) => choice === "on");

/** Text that `parse` turns into a value. What it throws is shown after the setting's name. */
export function parsedSetting<Value>(parse: (text: string) => Value) {
  return z.string("must be set").transform((text, context) => {
    try {
      return parse(text);
    } catch (error) {
      context.addIssue({ code: "custom", message: error instanceof Error ? error.message : String(error) });
      return z.NEVER;
    }
  });
}

/** The path of a file, as that file's text. */
export const fileSetting = parsedSetting((path) => {
  try {
    return readFileSync(path, "utf8");
  } catch (error) {
    throw new Error(`must name a readable file (${(error as Error).message})`);
  }
});
