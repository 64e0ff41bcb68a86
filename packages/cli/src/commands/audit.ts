import type { LaddersClient, proto } from "@ladders/client";
import { formatCents } from "@ladders/rules";
import type { Command } from "commander";
import { awaitsPayment } from "../live/game-state.js";
import { wholeNumber } from "../options.js";
import { asOperator, OPERATOR_HELP } from "../remote/as-operator.js";
import { findLostWrites, type LostWrites, readAgain } from "../remote/lost-writes.js";
import { addServerOptions, type ClientOptions, readPages, slowCallOptions } from "../remote/server.js";
import { findStuckHolds } from "../remote/stuck-holds.js";
import { plural, printable, printNotes } from "../text.js";

const HELP = `${OPERATOR_HELP}
Exits with 1 if the books don't balance, if prize-service has refused to pay a game that hasn't been
made good since, if a campaign holds money for a game that is over, if a game is damaged, or if the
games and the ledger disagree, as they can after a restore.

Examples:
  ladders audit
  ladders audit --json`;

const AUDIT_TIMEOUT_MS = 3_600_000;

const DAMAGED = "damaged, so it can't be paid";

interface AuditOptions extends ClientOptions {
  readonly waitSeconds: number;
  readonly payMissing?: boolean;
}

type UnpaidGame = Pick<proto.Game, "id" | "winnerIds" | "settlementFailure">;

export function define(command: Command): void {
  addServerOptions(command, HELP)
    .option("--wait-seconds <count>", "how long a hold may take to be released", wholeNumber(0, 3600), 15)
    .option("--pay-missing", "pay, once, each prize that a game has and the ledger lacks")
    .option("--json", "print the totals, the faults and the unpaid games as JSON")
    .action(audit);
}

function audit(options: AuditOptions): Promise<void> {
  return asOperator(options, async (client) => {
    const { prize, game } = client;
    if (options.payMissing) await payMissing(client);

    const readBooks = async () =>
      prize.auditLedger({}, await slowCallOptions(client, "prize", AUDIT_TIMEOUT_MS));

    const books = await readBooks().catch(async (error) => {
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

    const stuckGameIds = await findStuckHolds(game, {
      heldGameIds: books.heldGameIds,
      lookAgain: async () => (await readBooks()).heldGameIds,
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

  for (const gameId of [...missingGameIds, ...owedGameIds]) {
    const outcome = await client.game.settleAgain({ gameId }).then(
      () => "is paid",
      (error: Error) => `can't be paid: ${error.message}`,
    );
    printNotes([`game ${gameId} ${outcome}`]);
  }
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
  const amounts = Object.entries({
    Paid: books.paidCents,
    Withdrawn: books.withdrawnCents,
    Corrected: books.correctedCents,
    "In wallets": books.balanceCents,
  });
  const size = `${plural(books.entryCount, "entry", "entries")} in ${plural(books.walletCount, "wallet")}`;

  return [
    `The books ${books.balanced ? "balance" : "DON'T balance"}: ${size}.`,
    ...amounts.map(([label, cents]) => `  ${label.padEnd(10)} ${formatCents(cents).padStart(14)}`),
    ...books.faults,
  ];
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
    ...section(
      missingGameIds,
      "These games say that they paid, and the ledger LACKS it; --pay-missing pays them:",
    ),
    ...section(revivedGameIds, "These games have been paid for, and HAVEN'T ENDED; cancel them:"),
  ];
}

function describeDamage(gameIds: readonly string[]): string[] {
  return section(
    gameIds,
    "These games are DAMAGED; set each aside with `ladders cancel GAME`, and pay by a correction any prize that the ledger lacks:",
  );
}

function section(gameIds: readonly string[], heading: string): string[] {
  return gameIds.length > 0 ? [heading, ...gameIds.map((gameId) => `  ${gameId}`)] : [];
}

function print(lines: readonly string[]): void {
  console.log(lines.map(printable).join("\n"));
}
