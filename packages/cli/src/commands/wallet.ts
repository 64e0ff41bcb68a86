import type { proto } from "@ladders/client";
import { formatCents } from "@ladders/rules";
import type { Command } from "commander";
import { asPlayer, type PlayerOptions } from "../remote/as-player.js";
import { addServerOptions } from "../remote/server.js";
import { type Column, formatMinute, formatTable, plural } from "../text.js";

const HELP = `
Examples:
  ladders wallet
  ladders wallet --name Ben --json`;

const SHOWN_PAYOUTS = 10;

const COLUMNS: Column<proto.Payout>[] = [
  { title: "Paid (UTC)", cell: ({ time }) => formatMinute(time) },
  { title: "Prize", cell: ({ totalCents }) => formatCents(totalCents), alignRight: true },
  { title: "Moves", cell: ({ moves }) => moves, alignRight: true },
  { title: "Shortest", cell: ({ shortestMoves }) => shortestMoves, alignRight: true },
  { title: "Game", cell: ({ gameId }) => gameId },
];

export function define(command: Command): void {
  addServerOptions(command, HELP)
    .option("--name <name>", "which of this machine's guests you are (default: the first)")
    .option("--json", "print the wallet and the prizes as JSON")
    .action(showWallet);
}

function showWallet(options: PlayerOptions): Promise<void> {
  return asPlayer(options, async ({ prize }) => {
    const wallet = await prize.getWallet({});
    const { payouts } = await prize.listPayouts({ playerId: wallet.playerId, pageSize: SHOWN_PAYOUTS });
    if (options.json) return console.log(JSON.stringify({ ...wallet, payouts }));

    console.log(`Balance: ${formatCents(wallet.balanceCents)}, after ${plural(wallet.wins, "win")}`);
    if (payouts.length > 0) console.log(`\n${formatTable(COLUMNS, payouts)}`);
  });
}
