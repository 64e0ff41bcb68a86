import type { proto } from "@ladders/client";
import { formatCents } from "@ladders/rules";
import { type Column, formatTable } from "../format-table.js";
import { counted, formatMinute } from "../phrases.js";
import { asPlayer, type PlayerOptions } from "../remote/as-player.js";

const SHOWN_PAYOUTS = 10;

const COLUMNS: Column<proto.Payout>[] = [
  { title: "Paid (UTC)", cell: ({ time }) => formatMinute(time) },
  { title: "Prize", cell: ({ totalCents }) => formatCents(totalCents), alignRight: true },
  { title: "Moves", cell: ({ moves }) => moves, alignRight: true },
  { title: "Shortest", cell: ({ shortestMoves }) => shortestMoves, alignRight: true },
  { title: "Game", cell: ({ gameId }) => gameId },
];

export function showWallet(options: PlayerOptions): Promise<void> {
  return asPlayer(options, async ({ prize }) => {
    const wallet = await prize.getWallet({});
    const { payouts } = await prize.listPayouts({ playerId: wallet.playerId, pageSize: SHOWN_PAYOUTS });
    if (options.json) return console.log(JSON.stringify({ ...wallet, payouts }));

    console.log(`Balance: ${formatCents(wallet.balanceCents)}, after ${counted(wallet.wins, "win")}`);
    if (payouts.length > 0) console.log(`\n${formatTable(COLUMNS, payouts)}`);
  });
}
