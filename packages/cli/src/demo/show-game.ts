import { styleText } from "node:util";
import { fetchRecord, type LaddersClient, type proto, verifyRecord } from "@ladders/client";
import { boardFromProto, durationToProto } from "@ladders/contracts";
import { formatCents } from "@ladders/rules";
import { terminalBoard } from "../board/terminal-board.js";
import { describePayout, describeWin } from "../live/describe.js";
import { describeVerdict } from "../remote/record.js";
import type { PlayerThread } from "./player-thread.js";
import { printRounds } from "./print-rounds.js";
import { runScenario } from "./scenario.js";

// If the machine stalls for so long that everybody is evicted, the next game has a longer clock.
const TURN_TIMEOUTS_MS = [2000, 10_000, 120_000];

/** Plays and prints a game, up to the money in the winners' wallets. */
export async function showGame(
  operator: LaddersClient,
  players: readonly PlayerThread[],
  signal: AbortSignal,
): Promise<void> {
  for (const turnTimeoutMs of TURN_TIMEOUTS_MS) {
    const lobby = await createLobby(operator, turnTimeoutMs);
    await showBoard(operator, lobby);

    const [game] = await Promise.all([
      printRounds(operator, lobby, signal),
      runScenario(operator, lobby.id, players),
    ]);
    if (game.payouts.length > 0) return showResult(operator, game, signal);
    if (game.settlementFailure) throw new Error(`the winner wasn't paid: ${game.settlementFailure}`);

    console.log("\nThis machine was too busy for that clock, and every player was evicted.\n");
  }
  throw new Error("no game could be played to its end");
}

async function createLobby(operator: LaddersClient, turnTimeoutMs: number): Promise<proto.Game> {
  const turnTimeout = durationToProto(turnTimeoutMs);
  const { game } = await operator.game.createGame({ turnTimeout, payPrizes: true, unlisted: true });
  if (!game?.paysPrizes) throw new Error(`the demo needs a game that pays: ${game?.practiceReason}`);

  console.log(
    `As an operator, the demo has created a paying game with a short clock: ${turnTimeoutMs / 1000} s a move.\n` +
      "The board and the dice are random. ↑ is a ladder and ↓ a snake.\n",
  );
  return game;
}

async function showBoard(client: LaddersClient, { board, rules, prizeTable }: proto.Game): Promise<void> {
  const { solution } = await client.board.solveBoard({ board, rules });
  const { path = [], shortestMoves = 0 } = solution ?? {};
  const tiers = prizeTable?.bumperCents.map(
    (cents, over) => `${shortestMoves + over}: ${formatCents(cents)}`,
  );

  console.log(
    terminalBoard(boardFromProto(board), { maxWidth: process.stdout.columns || undefined }).join("\n"),
  );
  console.log(
    `The shortest path takes ${shortestMoves} moves: ${[0, ...path.map(({ toCell }) => toCell)].join(" → ")}`,
  );
  console.log(`Bumper prizes by moves taken:  ${tiers?.join("  ")}`);
}

async function showResult(operator: LaddersClient, game: proto.Game, signal: AbortSignal): Promise<void> {
  console.log(`\n${styleText("bold", describeWin(game))}`);

  for (const payout of game.payouts) {
    const { balanceCents } = await operator.prize.getWallet({ playerId: payout.playerId });
    console.log(describePayout(payout));
    console.log(`${payout.name}'s wallet, read back from prize-service, holds ${formatCents(balanceCents)}.`);
  }

  const record = await fetchRecord(operator, game.id, { signal });
  const verdict = verifyRecord(record);
  console.log(`\n${describeVerdict(record, verdict).join("\n")}`);
  if (!verdict.valid) process.exitCode = 1;
}
