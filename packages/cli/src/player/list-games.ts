import { type LaddersClient, proto } from "@ladders/client";
import { enumFromProto, GAME_STATUSES, stringifyProtoJson } from "@ladders/contracts";
import type { GameStatus } from "@ladders/rules";
import { type Column, formatTable } from "../format-table.js";
import { formatMinute } from "../phrases.js";
import { asPlayer, type PlayerOptions } from "../remote/as-player.js";
import { readPages } from "../remote/read-pages.js";
import { withServer } from "../remote/with-server.js";

export interface GamesOptions extends PlayerOptions {
  readonly status?: GameStatus;
  readonly mine?: boolean;
  readonly limit: number;
}

const COLUMNS: Column<proto.Game>[] = [
  { title: "Game", cell: ({ id }) => id },
  { title: "Created (UTC)", cell: ({ createTime }) => formatMinute(createTime) },
  { title: "Status", cell: ({ status }) => enumFromProto(GAME_STATUSES, status) ?? "unknown" },
  { title: "Open", cell: ({ joinable }) => (joinable ? "yes" : "no") },
  { title: "Pays", cell: ({ paysPrizes }) => (paysPrizes ? "yes" : "no") },
  { title: "Players", cell: ({ seats }) => seats.map(({ name }) => name).join(", ") },
];

export async function listGames(options: GamesOptions): Promise<void> {
  const status = options.status && GAME_STATUSES[options.status];
  const read = ({ game, playerId }: LaddersClient) =>
    readPages(
      (page) => game.listGames({ ...page, status, playerId }),
      (page) => page.games,
      options.limit,
    );

  const isPersonal = options.mine || options.name !== undefined;
  const games = await (isPersonal ? asPlayer(options, read) : withServer(options, read));

  if (options.json) console.log(stringifyProtoJson({ games: games.map(proto.Game.toJSON) }));
  else console.log(games.length > 0 ? formatTable(COLUMNS, games) : "No games. `ladders join` starts one.");
}
