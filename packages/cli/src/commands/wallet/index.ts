import { kindOf } from "@ladders/back-office/ledger-rows";
import { type LaddersClient, proto } from "@ladders/client";
import { formatMoney, labelMoney } from "@ladders/contracts";
import { type Command, Option } from "commander";
import { entryJson } from "../../ledger-entry.js";
import { currencyOption, parseId } from "../../options.js";
import { asOperator } from "../../remote/as-operator.js";
import { asPlayer, type PlayerOptions } from "../../remote/as-player.js";
import { addServerOptions, readPages } from "../../remote/server.js";
import { checkKnown } from "../../remote/unknown-id.js";
import { type Column, formatMinute, formatTable, plural, printable } from "../../text.js";
import { addAdjustments } from "./adjust.js";

const HELP = `
--player is for support and finance, and withdraw and correct are for finance.

Examples:
  ladders wallet
  ladders wallet --name Ben --currency PLAY --json
  ladders wallet --player user-1042 --all`;

const SHOWN_PAYOUTS = 10;
const READ_ENTRIES = 100;

const PAYOUT_COLUMNS: Column<proto.Payout>[] = [
  { title: "Paid (UTC)", cell: ({ time }) => formatMinute(time) },
  { title: "Prize", cell: describePrize, alignRight: true },
  { title: "Moves", cell: ({ moves }) => moves || "", alignRight: true },
  { title: "Shortest", cell: ({ shortestMoves }) => shortestMoves || "", alignRight: true },
  { title: "Game", cell: ({ gameId }) => gameId },
];

const CHANGE_COLUMNS: Column<Change>[] = [
  { title: "Time (UTC)", cell: ({ time }) => formatMinute(time) },
  { title: "Change", cell: ({ cents, currency }) => formatMoney(cents, currency), alignRight: true },
  { title: "For", cell: ({ cause }) => cause },
];

interface WalletOptions extends PlayerOptions {
  readonly player?: string;
  readonly currency?: string;
  readonly all?: boolean;
}

interface Wallet extends proto.GetWalletResponse {
  readonly payouts: readonly proto.Payout[];
  readonly entries: readonly proto.LedgerEntry[];
}

/** A part of the balance that isn't among the prizes shown. */
interface Change {
  readonly time?: Date | undefined;
  readonly cents: number;
  readonly currency: string;
  readonly cause: string;
}

export function define(command: Command): void {
  addServerOptions(command, HELP)
    .option("--name <name>", "which of this machine's guests you are (default: the first)")
    .addOption(
      new Option("--player <id>", "look up this player's wallet").argParser(parseId).conflicts("name"),
    )
    .addOption(currencyOption())
    .option("--all", "show every entry, and not only the latest")
    .option("--json", "print the wallet, the prizes and the entries as JSON")
    .action(showWallet);

  addAdjustments(command);
}

async function showWallet(options: WalletOptions): Promise<void> {
  const asCaller = options.player === undefined ? asPlayer : asOperator;
  const wallet = await asCaller(options, (client) => readWallet(client, options));
  if (options.json) return console.log(JSON.stringify({ ...wallet, entries: wallet.entries.map(entryJson) }));

  if (options.player !== undefined && wallet.currencies.length === 0) {
    await asOperator(options, (client) => checkKnown(client, wallet.playerId));
    return console.log(
      printable(`The ledger has no entry for the id ${wallet.playerId}, so it has no wallet.`),
    );
  }

  // By default, play money is shown only by a server that has no other.
  const format = options.currency ? labelMoney : formatMoney;
  const otherCurrencies = wallet.currencies.filter((currency) => currency !== wallet.currency);
  const changes = otherChanges(wallet);

  console.log(
    `Balance: ${format(wallet.balanceCents, wallet.currency)}, after ${plural(wallet.wins, "win")}`,
  );
  if (otherCurrencies.length > 0) console.log(`Other wallets, for --currency: ${otherCurrencies.join(", ")}`);
  if (wallet.payouts.length > 0) console.log(`\n${formatTable(PAYOUT_COLUMNS, wallet.payouts)}`);
  if (changes.length > 0) console.log(`\n${formatTable(CHANGE_COLUMNS, changes)}`);
}

async function readWallet({ prize }: LaddersClient, options: WalletOptions): Promise<Wallet> {
  const { player, all } = options;
  const wallet = await prize.getWallet({ playerId: player, currency: options.currency });
  const { playerId, currency } = wallet;

  const [payouts, entries] = await Promise.all([
    readPages(
      (page) => prize.listPayouts({ ...page, playerId }),
      (page) => page.payouts.filter((payout) => payout.currency === currency),
      all ? undefined : SHOWN_PAYOUTS,
    ),
    readPages(
      (page) => prize.listWalletEntries({ ...page, playerId, currency }),
      (page) => page.entries,
      all ? undefined : READ_ENTRIES,
    ),
  ]);
  return { ...wallet, payouts, entries };
}

function describePrize({ totalCents, currency, prizeId, code }: proto.Payout): string {
  return prizeId && totalCents === 0 ? `${prizeId} ${code}`.trim() : formatMoney(totalCents, currency);
}

/** The withdrawals and corrections, and one line for all that isn't shown, so that the lines add up to the balance. */
function otherChanges({ balanceCents, currency, payouts, entries }: Wallet): Change[] {
  const adjustments = entries
    .filter(({ kind }) => kind !== proto.LedgerEntryKind.LEDGER_ENTRY_KIND_PAYOUT)
    .map((entry) => ({ ...entry, cause: describeAdjustment(entry) }));

  const amounts = [...payouts.map(({ totalCents }) => totalCents), ...adjustments.map(({ cents }) => cents)];
  const restCents = amounts.reduce((rest, cents) => rest - cents, balanceCents);
  return restCents === 0
    ? adjustments
    : [...adjustments, { cents: restCents, currency, cause: "all other entries" }];
}

/** Only an operator is told who made it, and why. */
function describeAdjustment(entry: proto.LedgerEntry): string {
  const { requestId, operatorId, note } = entry;
  return `${kindOf(entry).toLowerCase()}${operatorId && ` ${requestId}, by ${operatorId}`}${note && `: ${note}`}`;
}
