// A game needs two players, so whoever tries this alone gets an opponent. A real shop needs nothing in this file.
import { randomUUID } from "node:crypto";
import { setTimeout as sleep } from "node:timers/promises";
import { type LaddersClient, playEagerly, proto } from "ladders/client";
import type { Mint } from "./tokens.js";

const ID_PREFIX = "stand-in-";
const POLL_MS = 1000;

interface StandInOptions {
  readonly campaignId: string;
  readonly mint: Mint;
  readonly signal: AbortSignal;
}

/** Seats a stand-in beside every customer who waits alone, until the signal aborts. */
export async function playStandIns(operator: LaddersClient, options: StandInOptions): Promise<void> {
  const { campaignId, mint, signal } = options;
  const lobbies = { campaignId, status: proto.GameStatus.GAME_STATUS_LOBBY };

  const report = (error: Error) => {
    if (!signal.aborted) console.error(`A stand-in couldn't play: ${error.message}`);
  };

  while (!signal.aborted) {
    const { games } = await operator.game.listGames(lobbies, { signal });

    for (const { id: gameId } of games.filter(hasLoneCustomer)) {
      // Each is a new player, since the limit on entries holds for them too.
      const standIn = operator.withToken(
        await mint({ sub: ID_PREFIX + randomUUID(), name: "Sam (stand-in)" }),
      );
      await standIn.game.joinGame({ gameId }, { signal }).then(() => {
        playAndGiveUp(standIn, gameId, signal).catch(report);
      }, report);
    }
    await sleep(POLL_MS, undefined, { signal });
  }
}

function hasLoneCustomer({ seats }: proto.Game): boolean {
  return seats.length === 1 && !seats[0]?.playerId.startsWith(ID_PREFIX);
}

/** Leaves before the first round in which anybody could win, so that the prize goes to a customer. */
function playAndGiveUp(standIn: LaddersClient, gameId: string, signal: AbortSignal): Promise<unknown> {
  return playEagerly(standIn, gameId, {
    signal,
    async think({ round, shortestMoves }) {
      if (round >= shortestMoves) await standIn.game.leaveGame({ gameId });
    },
  });
}
