import { type LaddersClient, LaddersError, type proto } from "@ladders/client";

/** The games whose prizes the ledger lacks. One that only awaits its payment may have lost its timer on a cluster. */
export function owedGameIds({ missingGameIds, unpaidGames }: proto.AuditFindings): string[] {
  const waiting = unpaidGames.filter(({ settlementFailure }) => !settlementFailure);
  return [...missingGameIds, ...waiting.map(({ id }) => id)];
}

/** Has game-service settle these games again, which pays nobody twice. */
export async function payGames(client: LaddersClient, gameIds: readonly string[]) {
  const paidGameIds: string[] = [];
  const unpaidGames: { gameId: string; reason: string }[] = [];

  for (const gameId of gameIds) {
    const reason = await payGame(client, gameId);
    if (reason) unpaidGames.push({ gameId, reason });
    else paidGameIds.push(gameId);
  }
  return { paidGameIds, unpaidGames };
}

/** Returns why it wasn't paid, if it wasn't. A game that awaited its payment records a refusal, and doesn't fail the call. */
async function payGame(client: LaddersClient, gameId: string): Promise<string | undefined> {
  try {
    await client.game.settleAgain({ gameId });
    return (await client.game.getGame({ gameId })).game?.settlementFailure;
  } catch (error) {
    if (error instanceof LaddersError) return error.message;
    throw error;
  }
}
