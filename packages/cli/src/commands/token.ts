import { STAFF_ROLES } from "@ladders/contracts";
import { idField, publicName, type Role } from "@ladders/service-kit";
import { type Command, InvalidArgumentError, Option } from "commander";
import type { ZodType } from "zod";
import { tokenSigner } from "../data-folder.js";
import { UsageError } from "../usage-error.js";

const SECONDS_PER_UNIT: Record<string, number> = { s: 1, m: 60, h: 3600, d: 86_400 };
const MAX_LIFETIME_DAYS = 3650;

const HELP = `
The token is signed with LADDERS_TOKEN_SECRET, or else with the secret that \`ladders serve\` keeps in
LADDERS_DATA_DIR. It names LADDERS_TOKEN_AUDIENCE, if that is set. \`ladders block\` ends a subject's tokens.

Examples:
  ladders token --role finance --subject maria
  ladders token --subject user-1042 --name Ada --expires-in 30d`;

interface TokenOptions {
  readonly role: Role;
  readonly subject: string;
  readonly name?: string;
  /** In seconds. */
  readonly expiresIn: number;
  readonly json?: boolean;
}

export function define(command: Command): void {
  command
    .addOption(
      new Option("--role <role>", "what the holder may do")
        .choices(["player", ...STAFF_ROLES, "service"])
        .default("player"),
    )
    .requiredOption("--subject <id>", "the holder's id; for a player, the id of their wallet")
    .option("--name <name>", "the name that others see (default: a neutral one, such as Player 4821)")
    .addOption(
      new Option("--expires-in <time>", "the token's lifetime, such as 90s, 15m, 12h or 30d")
        .argParser(parseLifetimeSeconds)
        .default(86_400, "1d"),
    )
    .option("--json", "print the token with its subject, name and role")
    .addHelpText("after", HELP)
    .action(printToken);
}

function parseLifetimeSeconds(text: string): number {
  const [, count, unit = ""] = /^(\d+)([smhd])$/.exec(text) ?? [];
  const seconds = Number(count) * (SECONDS_PER_UNIT[unit] ?? 0);
  if (seconds > 0 && seconds <= MAX_LIFETIME_DAYS * 86_400) return seconds;
  throw new InvalidArgumentError(
    `It must be a whole number and s, m, h or d, from 1s to ${MAX_LIFETIME_DAYS}d.`,
  );
}

async function printToken(options: TokenOptions): Promise<void> {
  const { role, expiresIn, json } = options;
  const subject = checked("--subject", idField, options.subject);
  const name = publicName(options.name, subject);

  const tokens = tokenSigner(process.env);
  const token = await tokens.mint({ id: subject, name, role, guest: false }, expiresIn);
  console.log(json ? JSON.stringify({ token, subject, name, role }) : token);
}

/** Holds a claim to the services' own standard, so that no token is minted that they would refuse. */
function checked(flag: string, field: ZodType<string>, text: string): string {
  const result = field.safeParse(text);
  if (!result.success) throw new UsageError(`${flag} ${result.error.issues[0]?.message}`);
  return result.data;
}
