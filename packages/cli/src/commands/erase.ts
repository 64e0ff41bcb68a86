import type { Command } from "commander";
import { parseId } from "../options.js";
import { asOperator, OPERATOR_HELP } from "../remote/as-operator.js";
import { addServerOptions, type ClientOptions, slowCallOptions } from "../remote/server.js";
import { plural, printable, printLines } from "../text.js";

const HELP = `${OPERATOR_HELP}
It can't be undone, and is safe to repeat.

Example:
  ladders erase user-1042`;

const ERASE_TIMEOUT_MS = 600_000;

const WHAT_STAYS = [
  "the player's id and amounts, which the books and the dice need",
  "whatever staff wrote in notes, reasons and request ids",
  "the name in backups and exports made before now",
  "the name in Redis's append-only file, until that is rewritten (BGREWRITEAOF)",
  "the name in webhooks that were already delivered",
];

export function define(command: Command): void {
  addServerOptions(command, HELP)
    .argument("<player>", "the player's id", parseId)
    .option("--json", "print the counts, and what stays, as JSON")
    .action(erase);
}

async function erase(playerId: string, options: ClientOptions): Promise<void> {
  const { gameCount, entryCount } = await asOperator(options, async (client) =>
    client.staff.eraseCustomer(
      { playerId },
      await slowCallOptions(client.staff.getStaffMember({}), ERASE_TIMEOUT_MS),
    ),
  );
  if (options.json)
    return console.log(JSON.stringify({ playerId, gameCount, entryCount, stays: WHAT_STAYS }));

  const places = `${plural(gameCount, "game")} and ${plural(entryCount, "ledger entry", "ledger entries")}`;
  const outcome =
    gameCount + entryCount > 0
      ? `The name of ${playerId} is erased from ${places}, and they are off the leaderboard.`
      : `No game or ledger entry had a name for ${playerId}. Unless it was erased before, check the id.`;
  printLines([printable(outcome), "What stays:", ...WHAT_STAYS.map((line) => `  - ${line}`)]);
}
