import type { LaddersClient, proto } from "@ladders/client";
import { formatMoney, PLAY_CURRENCY } from "@ladders/contracts";
import type { Command } from "commander";
import { awaitsPayment } from "../live/game-state.js";
import { wholeNumber } from "../options.js";
import { asOperator, OPERATOR_HELP } from "../remote/as-operator.js";
import { findLostWrites, type LostWrites, payGames, readAgain } from "../remote/lost-writes.js";
import { readBooks } from "../remote/read-books.js";
import { addServerOptions, type ClientOptions, readPages } from "../remote/server.js";
import { findStuckHolds } from "../remote/stuck-holds.js";
import { formatSection, plural, printable, printNotes } from "../text.js";

const HELP = `${OPERATOR_HELP}
Exits with 1 if the books don't balance, if prize-service has refused to pay a game that hasn't been
made good since, if a campaign holds money for a game that is over, if a game is damaged, or if the
games and the ledger disagree, as they can after a restore. \`ladders recover\` puts that right.

Examples:
  ladders audit
  ladders audit --json`;

const DAMAGED = "damaged, so it can't be paid";

interface AuditOptions extends ClientOptions {
  readonly waitSeconds: number;
  readonly payMissing?: boolean;
}

type UnpaidGame = Pick<proto.Game, "id" | "winnerIds" | "settlementFailure">;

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

    const books = await readBooks(client).catch(async (error) => {
      // Games pile up unpaid just when prize-service is away, so they are listed without the books.
      const games = options.json ? undefined : await readUnpaidGames(client).catch(() => undefined);
      if (games) print([...describeUnpaid(games), ...describeDamage(damagedAmong(games))]);
      throw error;
    });
    // Printed at once, so that the books are seen even if game-service is down.
    if (!options.json) print(describeBooks(books));

    const { owedGameIds, ...lost } = await findLostWrites(client);
    const unpaidGames = await readUnpaidGames(client, owedGameIds);
    if (!options.json) print(describeUnpaid(unpaidGames));

    const stuckGameIds = await findStuckHolds(client.game, {
      heldGameIds: books.heldGameIds,
      lookAgain: async () => (await readBooks(client)).heldGameIds,
      waitMs: options.waitSeconds * 1000,
    });
    if (!options.json && books.heldGameIds.length > 0) print(describeHolds(stuckGameIds));

    const hasLostWrites = lost.missingGameIds.length + lost.revivedGameIds.length > 0;
    const damagedGameIds = [...new Set([...damagedAmong(unpaidGames), ...lost.damagedGameIds])];
    const hasGameFaults = hasLostWrites || damagedGameIds.length > 0;
    if (options.json)
      console.log(JSON.stringify({ ...books, unpaidGames, stuckGameIds, ...lost, damagedGameIds }));
    else if (hasGameFaults) print([...describeLostWrites(lost), ...describeDamage(damagedGameIds)]);

    // A game that is only waiting for its payment is no failure: every game is, for a moment.
    const hasRefusal = unpaidGames.some(({ settlementFailure }) => settlementFailure);
    if (!books.balanced || hasRefusal || stuckGameIds.length > 0 || hasGameFaults) process.exitCode = 1;
  });
}

/** A game that can't be paid is left for the audit to list. */
async function payMissing(client: LaddersClient): Promise<void> {
  const { missingGameIds, owedGameIds } = await findLostWrites(client);
  const { paidGameIds, unpaidGames } = await payGames(client, [...missingGameIds, ...owedGameIds]);

  printNotes([
    ...paidGameIds.map((gameId) => `game ${gameId} is paid`),
    ...unpaidGames.map(({ gameId, reason }) => `game ${gameId} can't be paid: ${reason}`),
  ]);
}

/** Those on the server's list, and any of `owedGameIds` that the list has lost. */
async function readUnpaidGames(
  client: LaddersClient,
  owedGameIds: readonly string[] = [],
): Promise<UnpaidGame[]> {
  const brief = ({ id, winnerIds, settlementFailure }: proto.Game) => ({ id, winnerIds, settlementFailure });
  const listed = await readPages(
    (page) => client.game.listGames({ ...page, unpaid: true }),
    (page) => [
      ...page.games.map(brief),
      ...page.damagedGameIds.map((id) => ({ id, winnerIds: [], settlementFailure: DAMAGED })),
    ],
  );

  const listedIds = new Set(listed.map(({ id }) => id));
  const others = await readAgain(
    client,
    owedGameIds.filter((gameId) => !listedIds.has(gameId)),
  );
  return [...listed, ...others.filter(awaitsPayment).map(brief)];
}

function damagedAmong(games: readonly UnpaidGame[]): string[] {
  return games.filter(({ settlementFailure }) => settlementFailure === DAMAGED).map(({ id }) => id);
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

function describeUnpaid(games: readonly UnpaidGame[]): string[] {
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

function describeLostWrites({ missingGameIds, revivedGameIds }: Omit<LostWrites, "owedGameIds">): string[] {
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
