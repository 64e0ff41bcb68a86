import { fetchRecord, type GameRecord, type LaddersClient, readToken, type Verdict } from "@ladders/client";
import { formatMoney, hasHiddenId } from "@ladders/contracts";
import { listed, plural, printNotes } from "../text.js";
import { asOperator } from "./as-operator.js";
import { asReader } from "./as-reader.js";
import type { ServerOptions } from "./server.js";

const DOWNLOAD_TIMEOUT_MS = 60_000;

export async function downloadRecord(gameId: string, options: ServerOptions): Promise<GameRecord> {
  const signal = AbortSignal.timeout(DOWNLOAD_TIMEOUT_MS);
  const download = (client: LaddersClient) => fetchRecord(client, gameId, { signal });

  const record = await asReader(options, download);
  if (!hasHiddenId(record.game)) return record;

  printNotes(["a player's id is private, so only an operator can read this game's whole record"]);
  return asOperator(options, (client) => {
    if (readToken(client.token)?.role !== "operator") throw new Error("LADDERS_TOKEN isn't an operator's");
    return download(client);
  });
}

export function describeVerdict({ game }: GameRecord, verdict: Verdict): string[] {
  if (!verdict.valid) {
    const { check, sequence, message } = verdict.fault;
    return [`The record is WRONG (${check}${sequence > 0 ? `, event ${sequence}` : ""}).`, message];
  }

  const { fairMoves, scriptedMoves, caveats } = verdict;
  const winners = game.seats.filter(({ playerId }) => game.winnerIds.includes(playerId));
  const prizes = game.payouts.map(
    ({ name, totalCents, currency }) => `${formatMoney(totalCents, currency)} to ${name}`,
  );
  const rows = Object.entries({
    Seed: `matches the commitment ${game.diceCommitment}`,
    Dice: `follow from the seed in ${fairMoves} of ${plural(fairMoves + scriptedMoves, "move")}`,
    Play: "every move, join, wait and eviction is by the rules",
    Board: `the shortest path has ${plural(game.shortestMoves, "move")}`,
    Winners: listed(winners.map(({ name }) => name)) || "none",
    Prizes: listed(prizes) || "none",
  });

  return [
    `Game ${game.id} checks out${caveats.length > 0 ? ", as far as it can be checked" : ""}.`,
    ...rows.map(([label, text]) => `  ${label.padEnd(9)}${text}`),
    ...caveats,
  ];
}
