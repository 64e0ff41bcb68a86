// The commands with which an operator changes a wallet.
import { proto } from "@ladders/client";
import { formatCents } from "@ladders/rules";
import { type Command, InvalidArgumentError, Option } from "commander";
import { entryJson, kindOf } from "../../ledger-entry.js";
import { parseId } from "../../options.js";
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
    example: "--dollars 10.50 --request-id payment-77",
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
  /** In cents. */
  readonly dollars?: number;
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
      .addOption(
        new Option("--dollars <amount>", "the amount, such as 10.50")
          .argParser(parseDollars)
          .conflicts("cents"),
      )
      .option("--cents <amount>", "the amount, such as 1050", parseCents)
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
  const { requestId, note } = options;
  const amount = options.cents ?? options.dollars;
  if (amount === undefined) throw new UsageError("give the amount, with --dollars or --cents");
  if (kind === WITHDRAWAL && amount <= 0) throw new UsageError("the amount to withdraw must be above 0");

  const cents = kind === WITHDRAWAL ? -amount : amount;
  const { entry, balanceCents } = await asOperator(options, ({ prize }) =>
    prize.adjustWallet({ requestId, playerId, kind, cents, note, gameId: options.game }),
  );
  if (!entry) throw new Error("the server answered without an entry");
  if (options.json) return console.log(JSON.stringify({ entry: entryJson(entry), balanceCents }));

  const change = `a ${kindOf(entry).toLowerCase()} of ${formatCents(amount)}`;
  console.log(
    printable(
      `Entry ${entry.sequence} is ${change}, which left ${playerId} with ${formatCents(balanceCents)}.`,
    ),
  );
}

function parseCents(text: string): number {
  if (/^[+-]?\d{1,15}$/.test(text)) return Number(text);
  throw new InvalidArgumentError("It must be a whole number of cents, such as 1050 for $10.50.");
}

/** Takes no separator but the decimal point, since 1,000 and 1.000 mean different amounts in different places. */
function parseDollars(text: string): number {
  const [, dollars, fraction = ""] = /^([+-]?\d{1,13})(?:\.(\d\d?))?$/.exec(text) ?? [];
  if (dollars) return Number(dollars + fraction.padEnd(2, "0"));
  throw new InvalidArgumentError(
    "It must be like 1250 or 10.50, with no $ or comma, and at most two decimals.",
  );
}
