import type { Command } from "commander";
import type { PlayerOptions } from "../remote/as-player.js";
import { addClientCommand } from "./client-command.js";

const HELP = `
Examples:
  ladders wallet
  ladders wallet --name Ben --json`;

export function addWalletCommand(program: Command): void {
  addClientCommand(program, "wallet", "show your balance and your latest prizes", HELP)
    .option("--name <name>", "which of this machine's guests you are (default: the first)")
    .option("--json", "print the wallet and the prizes as JSON")
    .action(async (options: PlayerOptions) => {
      const { showWallet } = await import("../player/show-wallet.js");
      await showWallet(options);
    });
}
