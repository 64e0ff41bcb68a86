import { type LaddersClient, proto, signIn } from "@ladders/client";
import {
  distinctNames,
  enumFromProto,
  GAME_STATUSES,
  labelMoney,
  stringifyProtoJson,
  tableGameOf,
} from "@ladders/contracts";
import type { GameStatus } from "@ladders/rules";
import { type Command, Option } from "commander";
import { parseId, wholeNumber } from "../options.js";
import { asOperator } from "../remote/as-operator.js";
import { asPlayer, type PlayerOptions } from "../remote/as-player.js";
import { asReader } from "../remote/as-reader.js";
import { addServerOptions, readPages } from "../remote/server.js";
import { checkKnown } from "../remote/unknown-id.js";
import { type Column, formatMinute, formatTable } from "../text.js";

const HELP = `
A campaign's games aren't in the public list.
--player is for support, and shows how each game ended for that player; \`ladders history\` has solo games too.
--unlisted and --campaign are for operators, unless --mine or --player is given.

Examples:
  ladders games --status lobby
  ladders games --mine --name Ada
  ladders games --campaign spring --player user-1042`;

const COLUMNS: Column<proto.Game>[] = [
  { title: "Game", cell: ({ id }) => id },
  { title: "Created (UTC)", cell: ({ createTime }) => formatMinute(createTime) },
  { title: "Status", cell: ({ status }) => enumFromProto(GAME_STATUSES, status) ?? "unknown" },
  { title: "Open", cell: ({ joinable }) => (joinable ? "yes" : "no") },
  { title: "Pays", cell: ({ paysPrizes }) => (paysPrizes ? "yes" : "no") },
  { title: "Players", cell: ({ seats }) => [...distinctNames(seats).values()].join(", ") },
];

function columnsOfPlayer(playerId: string): Column<proto.Game>[] {
  const metBy = (game: proto.Game) => tableGameOf(game, playerId);

  return [
    ...COLUMNS.slice(0, 2),
    { title: "Campaign", cell: ({ campaignId }) => campaignId },
    { title: "Outcome", cell: (game) => describeOutcome(metBy(game)) },
    { title: "Prize", cell: (game) => describePrize(metBy(game)), alignRight: true },
    { title: "Winners", cell: ({ winnerIds }) => winnerIds.join(", ") },
    { title: "Note", cell: (game) => metBy(game).note },
  ];
}

/** "won", "lost", "left", "evicted" and so on. */
function describeOutcome({ outcome }: proto.TableGame): string {
  return proto.tableOutcomeToJSON(outcome).replace("TABLE_OUTCOME_", "").toLowerCase();
}

function describePrize({ prizeCents, currency }: proto.TableGame): string {
  return prizeCents > 0 ? labelMoney(prizeCents, currency) : "";
}

interface GamesOptions extends PlayerOptions {
  readonly status?: GameStatus;
  readonly mine?: boolean;
  readonly player?: string;
  readonly campaign?: string;
  readonly unlisted?: boolean;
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
    .addOption(
      new Option("--player <id>", "only this player's games, unlisted ones too")
        .argParser(parseId)
        .conflicts(["mine", "name"]),
    )
    .option("--campaign <id>", "only this campaign's games, unlisted ones too", parseId)
    .option("--unlisted", "only unlisted games")
    .option("--limit <count>", "how many to show", wholeNumber(1, 10_000), 20)
    .option("--json", "print the games as JSON")
    .action(listGames);
}

async function listGames(options: GamesOptions): Promise<void> {
  const status = options.status && GAME_STATUSES[options.status];
  const { player, campaign: campaignId, unlisted } = options;
  const isPersonal = options.mine || options.name !== undefined;
  const isForSupport = Boolean(player || campaignId || unlisted);

  const read = ({ game, playerId }: LaddersClient) =>
    readPages(
      (page) =>
        game.listGames({ ...page, status, campaignId, unlisted, playerId: isPersonal ? playerId : player }),
      (page) => page.games,
      options.limit,
    );

  const asStranger = isForSupport ? asOperator : asReader;
  const games = await (isPersonal
    ? asPlayer(options, async (client) => read(await signIn(client)))
    : asStranger(options, async (client) => {
        const found = await read(client);
        if (player && found.length === 0 && !options.json) await checkKnown(client, player);
        return found;
      }));

  if (options.json) console.log(stringifyProtoJson({ games: games.map(proto.Game.toJSON) }));
  else if (games.length > 0) console.log(formatTable(player ? columnsOfPlayer(player) : COLUMNS, games));
  else if (player) console.log("No such games at tables. `ladders history` lists solo games too.");
  else console.log(isForSupport ? "No such games." : "No games. `ladders join` starts one.");
}
