import { type Command, InvalidArgumentError, Option } from "commander";
import type { TokenOptions } from "../print-token.js";

const SECONDS_PER_UNIT: Record<string, number> = { s: 1, m: 60, h: 3600, d: 86_400 };
const MAX_LIFETIME_DAYS = 3650;

const HELP = `
The token is signed with LADDERS_TOKEN_SECRET, or else with the secret that \`ladders serve\` keeps in
LADDERS_DATA_DIR. Only a change of secret ends a token early.

Examples:
  ladders token --role operator --subject finance
  ladders token --subject user-1042 --name Ada --expires-in 30d`;

export function addTokenCommand(program: Command): void {
  program
    .command("token")
    .description("mint a token for a player, an operator or a service")
    .addOption(
      new Option("--role <role>", "what the holder may do")
        .choices(["player", "operator", "service"])
        .default("player"),
    )
    .requiredOption("--subject <id>", "the holder's id; for a player, the id of their wallet")
    .option("--name <name>", "the name that others see (default: the subject)")
    .addOption(
      new Option("--expires-in <time>", "the token's lifetime, such as 90s, 15m, 12h or 30d")
        .argParser(parseLifetimeSeconds)
        .default(86_400, "1d"),
    )
    .option("--json", "print the token with its subject, name and role")
    .addHelpText("after", HELP)
    .action(async (options: TokenOptions) => {
      const { printToken } = await import("../print-token.js");
      await printToken(options);
    });
}

function parseLifetimeSeconds(text: string): number {
  const [, count, unit = ""] = /^(\d+)([smhd])$/.exec(text) ?? [];
  const seconds = Number(count) * (SECONDS_PER_UNIT[unit] ?? 0);
  if (seconds > 0 && seconds <= MAX_LIFETIME_DAYS * 86_400) return seconds;
  throw new InvalidArgumentError(
    `It must be a whole number and s, m, h or d, from 1s to ${MAX_LIFETIME_DAYS}d.`,
  );
}
