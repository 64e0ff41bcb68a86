// Finds or creates the game that `ladders join` is to play.
import { type LaddersClient, type proto, SEAT_LEASE } from "@ladders/client";
import { GAME_MODES, rulesToProto } from "@ladders/contracts";
import { MIN_PLAYERS } from "@ladders/rules";
import { type BoardOptions, rulesOf, type TableOptions, tableRulesOf } from "../board/board-options.js";
import { MAX_PAGE_SIZE } from "../remote/server.js";
import { plural, printNotes } from "../text.js";
import { UsageError } from "../usage-error.js";
import { isPlaying } from "./game-state.js";

export interface SeatOptions extends BoardOptions, TableOptions {
  readonly campaign?: string;
  readonly new?: boolean;
  readonly players?: number;
  readonly unlisted?: boolean;
  readonly turnBased?: boolean;
  readonly bots?: number;
  readonly auto?: boolean;
}

const NEW_GAME_OPTIONS = [
  "players",
  "unlisted",
  "board",
  "turnBased",
  "rollAgain",
  "thirdInARow",
  "entryRolls",
  "bump",
  "places",
] as const;

/** Refuses what doesn't fit together, before anybody is signed up. */
export function checkSeatOptions(gameId: string | undefined, options: SeatOptions): void {
  const { campaign, players, bots } = options;
  if (options.new && gameId !== undefined) throw new UsageError("give a game or --new, not both");
  if (campaign && (options.new || gameId !== undefined)) {
    throw new UsageError("--campaign finds a game by itself, so give no game and no --new");
  }
  if (!options.new && NEW_GAME_OPTIONS.some((option) => options[option])) {
    throw new UsageError("--players, --unlisted, --board and the rules are for a game made with --new");
  }
  if (bots && !options.new && gameId === undefined) throw new UsageError("--bots needs a game, or --new");
  if (bots && players && bots >= players) {
    throw new UsageError(`--players counts you and the bots, so it must be at least ${bots + 1}`);
  }
  rulesOf(options);
}

/** Seats the player in the given game, a new one, the one they are still playing, or else a quick one. */
export async function takeSeat(
  client: LaddersClient,
  givenId: string | undefined,
  options: SeatOptions,
): Promise<proto.Game> {
  const campaignId = options.campaign;
  const gameId =
    givenId ?? (options.new ? await createGame(client, options) : await findLiveGame(client, campaignId));

  const { game } = await (gameId === undefined
    ? client.game.quickJoin({ campaignId, lease: SEAT_LEASE })
    : client.game.joinGame({ gameId, lease: SEAT_LEASE }));
  if (!game) throw new Error("the server seated you, but didn't say where");
  return seatBots(client, game, options.bots ?? 0);
}

async function createGame(client: LaddersClient, options: SeatOptions): Promise<string | undefined> {
  const { board, turnBased, unlisted } = options;
  const tableRules = tableRulesOf(options);

  const { game } = await client.game.createGame({
    mode: GAME_MODES[turnBased || tableRules ? "turnBased" : "lockstep"],
    boardSource: board && { $case: "boardName", value: board },
    rules: rulesToProto(rulesOf(options)),
    tableRules,
    autoStartPlayers: options.players ?? playersToStart(options),
    unlisted,
  });
  return game?.id;
}

function playersToStart({ bots, auto }: SeatOptions): number {
  if (bots) return bots + 1;
  // With --auto nobody is there to press Enter.
  return auto ? MIN_PLAYERS : 0;
}

/** Counts the bots that are there already, so that the same command can bring a player back to their game. */
async function seatBots(client: LaddersClient, seated: proto.Game, count: number): Promise<proto.Game> {
  let game = seated;
  for (let bots = game.seats.filter(({ bot }) => bot).length; bots < count; bots++) {
    if (!game.joinable) {
      printNotes([`this game takes no more players, so it has ${plural(bots, "bot")} and not ${count}`]);
      break;
    }
    game = (await client.game.addBot({ gameId: game.id })).game ?? game;
  }
  return game;
}

async function findLiveGame(
  client: LaddersClient,
  campaignId: string | undefined,
): Promise<string | undefined> {
  const { playerId } = client;
  const { games } = await client.game.listGames({ playerId, campaignId, pageSize: MAX_PAGE_SIZE });
  return games.find((game) => isPlaying(game, playerId))?.id;
}
