import { proto } from "@ladders/contracts";
import { type Game, hasEnded, isUnpaid } from "@ladders/rules";
import { type Handlers, idField, parseRequest, textField } from "@ladders/service-kit";
import { z } from "zod";
import type { Games } from "../games/games.js";
import type { Directory } from "../indexes/directory.js";

const PAGE_SIZE = 1000;

/** Decoding games blocks the event loop and delays moves, so only this many are decoded at a time. */
const GAMES_AT_ONCE = 100;

const SURVEY_GAMES = z.object({
  pageToken: textField(300),
  gameIds: z.array(idField).max(PAGE_SIZE, `must have at most ${PAGE_SIZE} ids`),
});

/** The call with which an audit reads all the games. `migrated` resolves once the lists are in today's format. */
export function surveyHandlers(games: Games, directory: Directory, migrated: () => Promise<void>) {
  async function survey(gameIds: readonly string[]): Promise<proto.SurveyedGame[]> {
    const payments = await games.readArchivedPayments(gameIds);

    const surveyed = await Promise.all(
      gameIds.map(async (id, index) => {
        const paidPlayerIds = payments[index];
        if (paidPlayerIds) return { id, paidPlayerIds };

        const game = await games.inspect(id);
        return game === "damaged" ? summaryOfDamaged(id) : game && summaryOf(game);
      }),
    );
    return surveyed.flatMap((game) => (game ? proto.SurveyedGame.fromPartial(game) : []));
  }

  async function summaryOfDamaged(id: string): Promise<Partial<proto.SurveyedGame>> {
    const isOwed = (await directory.unpaidIds()).includes(id);
    return { id, damaged: true, settlementFailure: isOwed ? "damaged, so it can't be paid" : "" };
  }

  return {
    async surveyGames(request) {
      const wanted = parseRequest(SURVEY_GAMES, request);
      await migrated();

      const { gameIds, ...page } =
        wanted.gameIds.length > 0
          ? { gameIds: wanted.gameIds, nextPageToken: "", totalCount: wanted.gameIds.length }
          : await directory.allIds(PAGE_SIZE, wanted.pageToken);

      const surveyed: proto.SurveyedGame[] = [];
      for (let start = 0; start < gameIds.length; start += GAMES_AT_ONCE) {
        surveyed.push(...(await survey(gameIds.slice(start, start + GAMES_AT_ONCE))));
      }
      return { games: surveyed, ...page };
    },
  } satisfies Partial<Handlers<proto.GameServiceDefinition>>;
}

function summaryOf(game: Game): Partial<proto.SurveyedGame> {
  return {
    id: game.setup.id,
    live: !hasEnded(game),
    paidPlayerIds: game.payouts.map(({ playerId }) => playerId),
    ...(isUnpaid(game) && {
      unpaidWinnerIds: [...game.winnerIds],
      settlementFailure: game.settlementFailure,
    }),
  };
}
