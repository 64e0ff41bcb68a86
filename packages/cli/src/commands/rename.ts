import { nameProblem } from "@ladders/rules";
import type { Command } from "commander";
import { asPlayer, type PlayerOptions } from "../remote/as-player.js";
import { findGuest, type Guest, renameGuest, serverKey } from "../remote/guest-store.js";
import { addServerOptions, givenToken, serverAddresses } from "../remote/server.js";
import { printable } from "../text.js";
import { UsageError } from "../usage-error.js";

const HELP = `
Your id and your wallet stay. Seats that you have taken keep the old name, and so does the
leaderboard until your next win.

Examples:
  ladders rename "Ada L."
  ladders rename Benjamin --name Ben`;

export function define(command: Command): void {
  addServerOptions(command, HELP)
    .argument("<new-name>")
    .option("--name <name>", "which of this machine's guests you are (default: the first)")
    .action(rename);
}

async function rename(newName: string, options: PlayerOptions): Promise<void> {
  const problem = nameProblem(newName);
  if (problem) throw new UsageError(`the new name ${problem}`);
  if (givenToken())
    throw new UsageError("only this machine's guests can be renamed, so unset LADDERS_TOKEN first");

  await asPlayer(options, async (client) => {
    const { token } = await client.game.refreshToken({ name: newName });

    const guest = findGuest(serverKey(serverAddresses(options).game), options.name) as Guest;
    renameGuest(guest, newName, token);
    console.log(printable(`${guest.name} is now ${newName}, with the same wallet.`));
  });
}
