// The commands with which an operator changes a wallet.

import { readAmount } from "@ladders/back-office/amount";
import { kindOf } from "@ladders/back-office/ledger-rows";
import { type LaddersClient, proto } from "@ladders/client";
import { formatMoney, labelMoney, PLAY_CURRENCY } from "@ladders/contracts";
import { type Command, InvalidArgumentError, Option } from "commander";
import { entryJson } from "../../ledger-entry.js";
import { currencyOption, parseId } from "../../options.js";
import { asOperator, OPERATOR_HELP } from "../../remote/as-operator.js";
import { addServerOptions, type ClientOptions } from "../../remote/server.js";
import { printable } from "../../text.js";
import { UsageError } from "../../usage-error.js";

const { LEDGER_ENTRY_KIND_WITHDRAWAL: WITHDRAWAL, LEDGER_ENTRY_KIND_CORRECTION: CORRECTION } =
  proto.LedgerEntryKind;

const ADJUSTMENTS = [
  {
    name: "withdraw",
    kind: WITHDRAWAL,
    description: "record money that you pay out of a player's wallet",
    example: "--amount 10.50 --campaign spring --request-id payment-77",
  },
  {
    name: "correct",
    kind: CORRECTION,
    description: "add to a player's wallet, or with a negative amount take from it",
    example: '--cents -500 --request-id case-12 --note "Credited twice"',
  },
];

interface AdjustOptions extends ClientOptions {
  readonly cents?: number;
  readonly amount?: string;
  readonly dollars?: string;
  readonly currency?: string;
  readonly campaign?: string;
  readonly requestId: string;
  readonly note?: string;
  readonly game?: string;
}

export function addAdjustments(wallet: Command): void {
  for (const { name, kind, description, example } of ADJUSTMENTS) {
    const help = `${OPERATOR_HELP}\n\nExample:\n  ladders wallet ${name} user-1042 ${example}`;

    addServerOptions(wallet.command(name), help)
      .description(description)
      .argument("<player>", "the player's id", parseId)
      .addOption(new Option("--amount <amount>", "the amount, such as 10.50").conflicts(["cents", "dollars"]))
      .addOption(
        new Option("--dollars <amount>", "the same, but refused in another currency").conflicts("cents"),
      )
      .option("--cents <amount>", "the amount in the currency's smallest unit, such as 1050", parseCents)
      .addOption(currencyOption())
      .option("--campaign <id>", "the campaign whose report shows it, and whose currency it has", parseId)
      .requiredOption(
        "--request-id <id>",
        "your own id for it; a repeat with this id changes nothing",
        parseId,
      )
      .addOption(
        new Option(
          "--game <id>",
          "the game whose lost prize this is, which then can't pay it again",
        ).hideHelp(kind === WITHDRAWAL),
      )
      .option("--note <text>", "why, for the books")
      .option("--json", "print the entry and the balance as JSON")
      .action((playerId: string, _options, command: Command) => {
        // `wallet` takes the flags that it knows, wherever they stand.
        const stray = ["name", "player", "all"].find((flag) => flag in wallet.opts());
        if (stray) throw new UsageError(`--${stray} is for showing a wallet, and not for ${name}`);

        return adjust(playerId, kind, command.optsWithGlobals());
      });
  }
}

async function adjust(playerId: string, kind: proto.LedgerEntryKind, options: AdjustOptions): Promise<void> {
  const { requestId, note, currency, campaign: campaignId, game: gameId } = options;

  const { entry, balanceCents } = await asOperator(options, async (client) => {
    const amount = options.cents ?? (await readWrittenAmount(client, playerId, options));
    if (kind === WITHDRAWAL && amount <= 0) throw new UsageError("the amount to withdraw must be above 0");

    const cents = kind === WITHDRAWAL ? -amount : amount;
    return client.prize.adjustWallet({
      requestId,
      playerId,
      kind,
      cents,
      currency,
      campaignId,
      gameId,
      note,
    });
  });
  if (!entry) throw new Error("the server answered without an entry");
  if (options.json) return console.log(JSON.stringify({ entry: entryJson(entry), balanceCents }));

  const format = currency ? labelMoney : formatMoney;
  const amount = format(kind === WITHDRAWAL ? -entry.cents : entry.cents, entry.currency);
  const change = `a ${kindOf(entry).toLowerCase()} of ${amount}`;
  const balance = formatMoney(balanceCents, entry.currency);
  console.log(printable(`Entry ${entry.sequence} is ${change}, which left ${playerId} with ${balance}.`));
}

/** What 10.50 means depends on the wallet's currency, which may be for the server to say. */
async function readWrittenAmount(
  client: LaddersClient,
  playerId: string,
  options: AdjustOptions,
): Promise<number> {
  const written = options.amount ?? options.dollars;
  if (written === undefined)
    throw new UsageError("give the amount, with --amount, or with --dollars or --cents");

  const currency = options.currency ?? (await defaultCurrency(client, playerId, options.campaign));
  if (options.dollars !== undefined && !["USD", PLAY_CURRENCY].includes(currency)) {
    throw new UsageError(
      `this wallet is in ${currency}, so give the amount with --amount, and not --dollars`,
    );
  }
  return readAmount(written, currency);
}

async function defaultCurrency(
  client: LaddersClient,
  playerId: string,
  campaignId: string | undefined,
): Promise<string> {
  const campaign = campaignId ? (await client.campaign.getCampaign({ campaignId })).campaign : undefined;
  return (campaign ?? (await client.prize.getWallet({ playerId }))).currency;
}

function parseCents(text: string): number {
  if (/^[+-]?\d{1,15}$/.test(text)) return Number(text);
  throw new InvalidArgumentError("It must be a whole number of cents, such as 1050 for $10.50.");
}
