import type { Command } from "commander";
import { parseId } from "../options.js";
import { asOperator, OPERATOR_HELP } from "../remote/as-operator.js";
import { addServerOptions, type ClientOptions } from "../remote/server.js";
import { printable } from "../text.js";

const HELP = `${OPERATOR_HELP}
Tokens that haven't expired work again, and a player gets their place in the standings back.

Example:
  ladders unblock user-1042`;

export function define(command: Command): void {
  addServerOptions(command, HELP)
    .argument("<id>", "the id of a player or of a member of staff", parseId)
    .option("--json", "print whether there was a block, as JSON")
    .action(unblock);
}

async function unblock(playerId: string, options: ClientOptions): Promise<void> {
  const { wasBlocked } = await asOperator(options, ({ staff }) => staff.unblockPlayer({ playerId }));

  const text = wasBlocked
    ? `${playerId} is no longer blocked.`
    : `${playerId} wasn't blocked. \`ladders blocks\` lists who is.`;
  console.log(options.json ? JSON.stringify({ wasBlocked }) : printable(text));
}
