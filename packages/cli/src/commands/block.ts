import type { Command } from "commander";
import { parseId } from "../options.js";
import { asOperator, OPERATOR_HELP } from "../remote/as-operator.js";
import { addServerOptions, type ClientOptions } from "../remote/server.js";
import { printable, printNotes } from "../text.js";

const HELP = `${OPERATOR_HELP}
Within 5 s every token with this subject is refused. A player leaves the standings, and keeps their wallet.
Only an operator's block binds a member of staff. \`ladders unblock\` lifts it.

Examples:
  ladders block user-1042 --reason "Plays from 40 accounts"
  ladders block maria --reason "Has left the company"`;

interface BlockOptions extends ClientOptions {
  readonly reason?: string;
}

export function define(command: Command): void {
  addServerOptions(command, HELP)
    .argument("<id>", "the id of a player or of a member of staff", parseId)
    .option("--reason <text>", "why, for other staff")
    .option("--json", "print the block as JSON")
    .action(block);
}

function block(playerId: string, options: BlockOptions): Promise<void> {
  return asOperator(options, async ({ staff }) => {
    const response = await staff.blockPlayer({ playerId, reason: options.reason });
    if (options.json) return console.log(JSON.stringify(response));
    console.log(printable(`${playerId} is blocked.`));

    const { events, tableGamesMissing } = await staff.getPlayerHistory({ playerId, limit: 1 });
    if (events.length === 0 && !tableGamesMissing) {
      printNotes([`no customer with the id ${playerId} has played or been granted anything; check the id`]);
    }
  });
}
