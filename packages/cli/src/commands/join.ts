import { type LaddersClient, LaddersError, playEagerly, type proto } from "@ladders/client";
import { MAX_SEATS, MIN_PLAYERS } from "@ladders/rules";
import type { Command } from "commander";
import { Controls } from "../live/controls.js";
import { isLobby, isPlaying, isReadyToStart } from "../live/game-state.js";
import { openView } from "../live/views.js";
import { parseId, wholeNumber } from "../options.js";
import { asPlayer, type PlayerOptions } from "../remote/as-player.js";
import { addServerOptions, MAX_PAGE_SIZE } from "../remote/server.js";
import { stopSignal } from "../stop-signal.js";
import { printable, quoteForShell } from "../text.js";
import { UsageError } from "../usage-error.js";

const HELP = `
Enter rolls, or starts a game that is waiting for that. q quits and keeps your seat; L gives it up.
Without a terminal, each line of input is an Enter. You play as a guest whose token is kept in
~/.config/ladders, unless LADDERS_TOKEN is set.

Examples:
  ladders join --name Ada
  ladders join --new --players 3
  ladders join GAME --name Ben --auto
  ladders join --campaign spring`;

interface JoinOptions extends PlayerOptions {
  readonly campaign?: string;
  readonly new?: boolean;
  readonly players?: number;
  readonly unlisted?: boolean;
  readonly auto?: boolean;
}

export function define(command: Command): void {
  addServerOptions(command, HELP)
    .argument("[game]")
    .option("--name <name>", "which of this machine's guests you are (default: the first)")
    .option("--campaign <id>", "enter this campaign, or go back to your game in it", parseId)
    .option("--new", "create a game to invite friends to")
    .option(
      "--players <count>",
      "with --new: start once this many have joined (default: on Enter; 2 with --auto)",
      wholeNumber(MIN_PLAYERS, MAX_SEATS),
    )
    .option("--unlisted", "with --new: leave the game out of public lists")
    .option("--auto", "roll as soon as you may")
    .option("--json", "print the game and then each event, a line of JSON each")
    .action(join);
}

async function join(gameId: string | undefined, options: JoinOptions): Promise<void> {
  if (options.new && gameId !== undefined) throw new UsageError("give a game or --new, not both");
  if (options.campaign && (options.new || gameId !== undefined)) {
    throw new UsageError("--campaign finds a game by itself, so give no game and no --new");
  }
  if (!options.new && (options.players || options.unlisted)) {
    throw new UsageError("--players and --unlisted are for a game made with --new");
  }

  await asPlayer({ ...options, signUp: true }, async (client) => {
    const game = await play(client, await takeSeat(client, gameId, options), options);
    if (isPlaying(game, client.playerId)) {
      console.error(`Your seat is kept, and your clock runs. To come back: ${joinCommand(game, options)}`);
    }
  });
}

/** Resolves with the game as it was last seen: after its end, or when the player quit. */
async function play(client: LaddersClient, seated: proto.Game, options: JoinOptions): Promise<proto.Game> {
  const { playerId } = client;
  const gameId = seated.id;
  const ending = new AbortController();
  const signal = AbortSignal.any([stopSignal(), ending.signal]);
  let game = seated;
  let hasLeft = false;

  const view = openView(options, {
    playerId,
    isManual: !options.auto,
    invitation: joinCommand(game, { host: options.host, portBase: options.portBase }),
    keys: "q quits and keeps your seat, L gives it up",
  });
  const controls =
    !options.auto || view.takesKeys
      ? new Controls({ onQuit: () => ending.abort(), onLeave: leave })
      : undefined;

  function leave(): void {
    client.game.leaveGame({ gameId }).then((left) => {
      game = left.game ?? game;
      hasLeft = true;
      view.show(game);
      ending.abort();
    }, showRefusal);
  }

  function showRefusal(error: unknown): void {
    view.showNotice(error instanceof LaddersError ? error.detail : String(error));
    if (isLobby(game)) offerStart();
  }

  function offerStart(): void {
    const onEnter = () => void client.game.startGame({ gameId }).catch(showRefusal);
    controls?.ask(isReadyToStart(game) ? { onEnter } : undefined);
  }

  function show(event: proto.GameEvent | undefined, next: proto.Game): void {
    const wasLobby = isLobby(game);
    game = next;
    view.show(game, event);

    if (wasLobby) offerStart();
    if (!isPlaying(game, playerId)) controls?.ask(undefined);
  }

  function awaitEnter(): Promise<void> {
    return new Promise((onEnter, fail) => {
      const advice = `add --auto, or come back with: ${joinCommand(game, options)}`;
      controls?.ask({
        onEnter,
        onEndOfInput: () => fail(new UsageError(`the input ended before your roll; ${advice}`)),
      });
    });
  }

  try {
    show(undefined, game);
    const think = options.auto ? undefined : awaitEnter;
    await playEagerly(client, game, { signal, think, onEvent: show, onConnection: view.showConnection });
  } catch (error) {
    if (!signal.aborted) throw error;
  } finally {
    controls?.close();
    view.close();
  }

  if (hasLeft) console.error("You have given your seat up.");
  return game;
}

function joinCommand({ id }: proto.Game, { host, portBase, name }: PlayerOptions): string {
  const flags = Object.entries({ "--host": host, "--port-base": portBase, "--name": name });
  const words = flags.flatMap(([flag, value]) => (value === undefined ? [] : [flag, String(value)]));
  return printable(["ladders", "join", id, ...words].map(quoteForShell).join(" "));
}

/** Seats the player in the given game, a new one, the one they are still playing, or else a quick one. */
async function takeSeat(
  client: LaddersClient,
  givenId: string | undefined,
  options: JoinOptions,
): Promise<proto.Game> {
  const campaignId = options.campaign;
  const gameId =
    givenId ?? (options.new ? await createGame(client, options) : await findLiveGame(client, campaignId));

  const { game } = await (gameId === undefined
    ? client.game.quickJoin({ campaignId })
    : client.game.joinGame({ gameId }));
  if (!game) throw new Error("the server seated you, but didn't say where");
  return game;
}

async function createGame(client: LaddersClient, { players, auto, unlisted }: JoinOptions) {
  // With --auto nobody is there to press Enter.
  const { game } = await client.game.createGame({ autoStartPlayers: players ?? (auto ? 2 : 0), unlisted });
  return game?.id;
}

async function findLiveGame(
  client: LaddersClient,
  campaignId: string | undefined,
): Promise<string | undefined> {
  const { playerId } = client;
  const { games } = await client.game.listGames({ playerId, campaignId, pageSize: MAX_PAGE_SIZE });
  return games.find((game) => isPlaying(game, playerId))?.id;
}
