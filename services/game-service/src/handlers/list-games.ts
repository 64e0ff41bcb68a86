import { enumFromProto, GAME_STATUSES, gameToProto, type proto } from "@ladders/contracts";
import { type Game, type GameStatus, isClosed, isUnpaid, seatOf } from "@ladders/rules";
import { type Call, optionalIdField, pageSizeField, parseRequest, RpcError } from "@ladders/service-kit";
import { z } from "zod";
import type { Parts } from "../parts.js";
import { listEntry, listsOf, parseListEntry } from "../store/game-lists.js";
import { keys } from "../store/keys.js";
import { PLAYING_ROLES } from "./requests.js";

/** Bounds the work of one call, when few of a list's games match the filter. */
const MAX_GAMES_READ = 500;

/** An entry is written before its game, so a young one may be about to have one. */
const ORPHAN_AGE_MS = 10 * 60_000;

interface Filter {
  readonly status: GameStatus | undefined;
  readonly playerId: string;
  readonly unpaid: boolean;
}

export function listGamesHandler(
  parts: Parts,
): (request: proto.ListGamesRequest, call: Call) => Promise<proto.ListGamesResponse> {
  const schema = z.object({
    status: z
      .number()
      .refine(
        (status) => status === 0 || enumFromProto(GAME_STATUSES, status),
        "must be LOBBY, RUNNING, FINISHED or ABANDONED",
      )
      .transform((status) => enumFromProto(GAME_STATUSES, status)),
    playerId: optionalIdField,
    unpaid: z.boolean(),
    pageSize: pageSizeField(parts.settings.limits.pageSize),
    pageToken: z.string().regex(/^([\da-z]{25})?$/, "must be the next_page_token of an earlier page"),
  });

  return async (request, call) => {
    const { pageSize, pageToken, ...filter } = parseRequest(schema, request);
    await authorize(filter, call);

    const { games, nextPageToken } = await readPage(parts, filter, pageSize, pageToken);
    return { games: games.map((game) => gameToProto(game, parts.clock.now())), nextPageToken };
  };
}

async function authorize({ playerId, unpaid }: Filter, call: Call): Promise<void> {
  if (unpaid) await call.caller("operator");
  if (playerId === "") return;

  const caller = await call.caller(...PLAYING_ROLES);
  if (caller.role !== "operator" && caller.id !== playerId) {
    throw new RpcError(
      "NOT_ALLOWED",
      "only an operator can list another player's games; give your own player_id",
    );
  }
}

async function readPage(parts: Parts, filter: Filter, pageSize: number, pageToken: string) {
  const key = listFor(filter);
  const games: Game[] = [];
  let position = pageToken;

  for (let read = 0; read < MAX_GAMES_READ && games.length < pageSize; read += pageSize) {
    // The extra entry tells whether there is more.
    const from = position ? `(${position}` : "+";
    const entries = await parts.redis.run((client) =>
      client.zrevrangebylex(key, from, "-", "LIMIT", 0, pageSize + 1),
    );
    const found = await Promise.all(
      entries.slice(0, pageSize).map((entry) => gameOfEntry(parts, key, entry)),
    );

    for (const [index, game] of found.entries()) {
      if (games.length === pageSize) break;
      position = entries[index] as string;
      if (game && matches(game, filter)) games.push(game);
    }
    if (position === entries.at(-1) || entries.length === 0) return { games, nextPageToken: "" };
  }
  return { games, nextPageToken: position };
}

function listFor({ status, playerId, unpaid }: Filter): string {
  if (unpaid) return keys.list("unpaid");
  return playerId ? keys.playerList(playerId) : keys.list(status ?? "listed");
}

function matches(game: Game, { status, playerId, unpaid }: Filter): boolean {
  return (
    (!status || game.status === status) &&
    (!playerId || seatOf(game, playerId) !== undefined) &&
    (!unpaid || isUnpaid(game))
  );
}

/** Also removes the entry if it can never be right again. */
async function gameOfEntry(
  { rooms, sets, clock }: Parts,
  key: string,
  entry: string,
): Promise<Game | undefined> {
  const { gameId, createdAt } = parseListEntry(entry);
  const found = await rooms.find(gameId);
  const game = found && listEntry(gameId, found.createdAt) === entry ? found : undefined;

  const isStale = game
    ? isClosed(game) && !listsOf(game).includes(key)
    : clock.now() - createdAt > ORPHAN_AGE_MS;
  if (isStale) await sets.remove([{ key, member: entry }]);
  return game;
}
