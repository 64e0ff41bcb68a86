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

  const faults = result.error.issues.map(({ path, message }) => `${String(path[0])} ${message}`);
  throw new SettingsError(faults.join("\n"));
}
