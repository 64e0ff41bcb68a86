// What the commands that print a token share.
import { idField, publicName, type Role } from "@ladders/service-kit";
import { InvalidArgumentError, Option } from "commander";
import { tokenSigner } from "./data-folder.js";
import { UsageError } from "./usage-error.js";

const SECONDS_PER_UNIT: Record<string, number> = { s: 1, m: 60, h: 3600, d: 86_400 };
const MAX_LIFETIME_DAYS = 3650;

export const SIGNING_HELP = `
The token is signed with LADDERS_TOKEN_SECRET, or else with the secret that \`ladders serve\` keeps in
LADDERS_DATA_DIR. It names LADDERS_TOKEN_AUDIENCE, if that is set. \`ladders block\` ends a subject's tokens.`;

export interface TokenOptions {
  readonly role: Role;
  readonly subject: string;
  readonly name?: string;
  /** In seconds. */
  readonly expiresIn: number;
}

export function lifetimeOption(defaultLifetime: string): Option {
  return new Option("--expires-in <time>", "the token's lifetime, such as 90s, 15m, 12h or 30d")
    .argParser(parseLifetimeSeconds)
    .default(parseLifetimeSeconds(defaultLifetime), defaultLifetime);
}

function parseLifetimeSeconds(text: string): number {
  const [, count, unit = ""] = /^(\d+)([smhd])$/.exec(text) ?? [];
  const seconds = Number(count) * (SECONDS_PER_UNIT[unit] ?? 0);
  if (seconds > 0 && seconds <= MAX_LIFETIME_DAYS * 86_400) return seconds;
  throw new InvalidArgumentError(
    `It must be a whole number and s, m, h or d, from 1s to ${MAX_LIFETIME_DAYS}d.`,
  );
}

export async function mintToken({ role, expiresIn, ...given }: TokenOptions) {
  // Held to the services' own standard, so that no token is minted that they would refuse.
  const { data: subject, error } = idField.safeParse(given.subject);
  if (error) throw new UsageError(`--subject ${error.issues[0]?.message}`);

  const name = publicName(given.name, subject);
  const token = await tokenSigner(process.env).mint({ id: subject, name, role, guest: false }, expiresIn);
  return { token, subject, name, role };
}
