import { STAFF_ROLES } from "@ladders/contracts";
import { type Command, Option } from "commander";
import { lifetimeOption, mintToken, SIGNING_HELP, type TokenOptions } from "../mint-token.js";

const HELP = `${SIGNING_HELP}

Examples:
  ladders token --role finance --subject maria
  ladders token --subject user-1042 --name Ada --expires-in 30d`;

export function define(command: Command): void {
  command
    .addOption(
      new Option("--role <role>", "what the holder may do")
        .choices(["player", ...STAFF_ROLES, "service"])
        .default("player"),
    )
    .requiredOption("--subject <id>", "the holder's id; for a player, the id of their wallet")
    .option("--name <name>", "the name that others see (default: a neutral one, such as Player 4821)")
    .addOption(lifetimeOption("1d"))
    .option("--json", "print the token with its subject, name and role")
    .addHelpText("after", HELP)
    .action(printToken);
}

async function printToken(options: TokenOptions & { json?: boolean }): Promise<void> {
  const minted = await mintToken(options);
  console.log(options.json ? JSON.stringify(minted) : minted.token);
}
