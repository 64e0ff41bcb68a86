import { type LaddersClient, LaddersError, type proto } from "@ladders/client";
import { formatMoney, PLAY_CURRENCY } from "@ladders/contracts";
import type { Command } from "commander";
import { wholeNumber } from "../options.js";
import { owedGameIds, payGames } from "../recovery/pay-games.js";
import { asOperator, OPERATOR_HELP } from "../remote/as-operator.js";
import { runAudit } from "../remote/run-audit.js";
import { addServerOptions, type ClientOptions, readPages } from "../remote/server.js";
import { formatSection, plural, printable, printNotes } from "../text.js";

const HELP = `${OPERATOR_HELP}
Exits with 1 if the books don't balance, if prize-service has refused to pay a game that hasn't been
made good since, if a campaign holds money for a game that is over, if a game is damaged, or if the
games and the ledger disagree, as they can after a restore. \`ladders recover\` puts that right.

Examples:
  ladders audit
  ladders audit --json`;

interface AuditOptions extends ClientOptions {
  readonly waitSeconds: number;
  readonly payMissing?: boolean;
}

export function define(command: Command): void {
  addServerOptions(command, HELP)
    .option("--wait-seconds <count>", "how long a hold may take to be released", wholeNumber(0, 3600), 15)
    .option("--pay-missing", "pay, once, each prize that a game has and the ledger lacks, while play goes on")
    .option("--json", "print the totals, the faults and the unpaid games as JSON")
    .action(audit);
}

function audit(options: AuditOptions): Promise<void> {
  return asOperator(options, async (client) => {
    if (options.payMissing) await payMissing(client);

    const { json, waitSeconds } = options;
    const { books, findings } = await runAudit(client, {
      holdWaitMs: waitSeconds * 1000,
      // Printed at once, so that the books are seen even if game-service is down.
      onBooks: (books) => json || print(describeBooks(books)),
    }).catch(async (error) => {
      if (!json && error instanceof LaddersError && error.reason === "UNAVAILABLE") await printUnpaid(client);
      throw error;
    });

    if (!findings.passed) process.exitCode = 1;
    if (json) return console.log(JSON.stringify({ ...books, ...findings }));

    print([
      ...describeUnpaid(findings.unpaidGames),
      ...(books.heldGameIds.length > 0 ? describeHolds(findings.stuckGameIds) : []),
      ...describeLostWrites(findings),
      ...describeDamage(findings.damagedGameIds),
    ]);
  });
}

/** A game that can't be paid is left for the audit to list. */
async function payMissing(client: LaddersClient): Promise<void> {
  const { findings } = await runAudit(client);
  const { paidGameIds, unpaidGames } = await payGames(client, owedGameIds(findings));

  printNotes([
    ...paidGameIds.map((gameId) => `game ${gameId} is paid`),
    ...unpaidGames.map(({ gameId, reason }) => `game ${gameId} can't be paid: ${reason}`),
  ]);
}

/** Games pile up unpaid just when prize-service is away, so game-service's own list of them is shown then. */
async function printUnpaid({ game }: LaddersClient): Promise<void> {
  const pages = await readPages(
    (page) => game.listGames({ ...page, unpaid: true }),
    (page) => [page],
  ).catch(() => undefined);
  if (!pages) return;

  print([
    ...describeUnpaid(pages.flatMap(({ games }) => games)),
    ...describeDamage(pages.flatMap(({ damagedGameIds }) => damagedGameIds)),
  ]);
}

function describeBooks(books: proto.AuditLedgerResponse): string[] {
  const size = `${plural(books.entryCount, "entry", "entries")} in ${plural(books.walletCount, "wallet")}`;

  return [
    `The books ${books.balanced ? "balance" : "DON'T balance"}: ${size}.`,
    ...books.totals.flatMap(describeTotals),
    ...books.faults,
  ];
}

function describeTotals({ currency, ...totals }: proto.CurrencyTotals): string[] {
  const amounts = Object.entries({
    Paid: totals.paidCents,
    Withdrawn: totals.withdrawnCents,
    Corrected: totals.correctedCents,
    "In wallets": totals.balanceCents,
  });
  return formatSection(
    currency === PLAY_CURRENCY ? "Play money:" : `${currency}:`,
    amounts.map(([label, cents]) => `${label.padEnd(10)} ${formatMoney(cents, currency).padStart(14)}`),
  );
}

function describeUnpaid(games: readonly proto.UnpaidGame[]): string[] {
  if (games.length === 0) return ["No finished game is unpaid."];

  return [
    `${plural(games.length, "finished game is", "finished games are")} unpaid:`,
    ...games.map(
      ({ id, settlementFailure }) => `  ${id}  ${settlementFailure || "waiting for prize-service"}`,
    ),
  ];
}

/** Says no amount, since a hold tells of dice yet to be rolled. */
function describeHolds(stuckGameIds: readonly string[]): string[] {
  if (stuckGameIds.length === 0)
    return ["Campaigns hold money only for games that are live or awaiting payment."];

  return [
    `Money is STILL HELD for ${plural(stuckGameIds.length, "game that is", "games that are")} over, gone or damaged:`,
    ...stuckGameIds.map((gameId) => `  ${gameId}`),
  ];
}

function describeLostWrites({ missingGameIds, revivedGameIds }: proto.AuditFindings): string[] {
  return [
    ...formatSection(
      "These games say that they paid, and the ledger LACKS it; run `ladders recover`:",
      missingGameIds,
    ),
    ...formatSection(
      "These games have been paid for, and HAVEN'T ENDED; run `ladders recover`:",
      revivedGameIds,
    ),
  ];
}

function describeDamage(gameIds: readonly string[]): string[] {
  return formatSection(
    "These games are DAMAGED; set each aside with `ladders cancel GAME`, and pay by a correction any prize that the ledger lacks:",
    gameIds,
  );
}

function print(lines: readonly string[]): void {
  console.log(lines.map(printable).join("\n"));
}
