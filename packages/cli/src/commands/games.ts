import { type LaddersClient, proto } from "@ladders/client";
import { enumFromProto, GAME_STATUSES, stringifyProtoJson } from "@ladders/contracts";
import type { GameStatus } from "@ladders/rules";
import { type Command, Option } from "commander";
import { wholeNumber } from "../options.js";
import { asPlayer, type PlayerOptions } from "../remote/as-player.js";
import { addServerOptions, readPages, withServer } from "../remote/server.js";
import { type Column, formatMinute, formatTable } from "../text.js";

const HELP = `
Examples:
  ladders games --status lobby
  ladders games --mine --name Ada`;

const COLUMNS: Column<proto.Game>[] = [
  { title: "Game", cell: ({ id }) => id },
  { title: "Created (UTC)", cell: ({ createTime }) => formatMinute(createTime) },
  { title: "Status", cell: ({ status }) => enumFromProto(GAME_STATUSES, status) ?? "unknown" },
  { title: "Open", cell: ({ joinable }) => (joinable ? "yes" : "no") },
  { title: "Pays", cell: ({ paysPrizes }) => (paysPrizes ? "yes" : "no") },
  { title: "Players", cell: ({ seats }) => seats.map(({ name }) => name).join(", ") },
];

interface GamesOptions extends PlayerOptions {
  readonly status?: GameStatus;
  readonly mine?: boolean;
  readonly limit: number;
}

export function define(command: Command): void {
  addServerOptions(command, HELP)
    .addOption(
      new Option("--status <status>", "only games in this state").choices([
        "lobby",
        "running",
        "finished",
        "abandoned",
      ]),
    )
    .option("--mine", "only your own games, unlisted ones too")
    .option("--name <name>", "which of this machine's guests you are (default: the first)")
    .option("--limit <count>", "how many to show", wholeNumber(1, 10_000), 20)
    .option("--json", "print the games as JSON")
    .action(listGames);
}

async function listGames(options: GamesOptions): Promise<void> {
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
