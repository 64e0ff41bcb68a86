import { keepSeat, type LaddersClient, LaddersError, playEagerly, type proto, signIn } from "@ladders/client";
import { MAX_SEATS, MIN_PLAYERS } from "@ladders/rules";
import type { Command } from "commander";
import { addHouseRuleOptions, addTableOptions, boardNameOption } from "../board/board-options.js";
import { Controls } from "../live/controls.js";
import { isLobby, isPlaying, isQuickLobby, isReadyToStart } from "../live/game-state.js";
import { checkSeatOptions, type SeatOptions, takeSeat } from "../live/take-seat.js";
import { openView } from "../live/views.js";
import { parseId, wholeNumber } from "../options.js";
import { asPlayer, type PlayerOptions } from "../remote/as-player.js";
import { addServerOptions } from "../remote/server.js";
import { stopSignal } from "../stop-signal.js";
import { printable, quoteForShell } from "../text.js";
import { UsageError } from "../usage-error.js";

const HELP = `
--board and the flags for rules are for a game made with --new, and make it practice. --bump and
--places also make it turn-based.

Enter rolls, or starts a game that is waiting for that. Before the start, b adds a bot.
q quits and keeps your seat, unless a quick game has yet to start; L gives it up.
Without a terminal, each line of input is an Enter. You play as a guest whose token is kept in
~/.config/ladders, unless LADDERS_TOKEN is set.

Examples:
  ladders join --name Ada
  ladders join --new --players 3
  ladders join --new --bots 2 --board classic --roll-again --bump
  ladders join GAME --name Ben --auto
  ladders join --campaign spring`;

const KEYS = "q quits and keeps your seat, L gives it up";

type JoinOptions = PlayerOptions & SeatOptions;

export function define(command: Command): void {
  addServerOptions(command, HELP)
    .argument("[game]")
    .option("--name <name>", "which of this machine's guests you are (default: the first)")
    .option("--campaign <id>", "enter this campaign, or go back to your game in it", parseId)
    .option("--new", "create a game to invite friends to")
    .option(
      "--players <count>",
      "with --new: start once this many have joined (default: on Enter; 2 with --auto; at once with --bots)",
      wholeNumber(MIN_PLAYERS, MAX_SEATS),
    )
    .option("--unlisted", "with --new: leave the game out of public lists")
    .option("--bots <count>", "have the server play this many seats", wholeNumber(1, MAX_SEATS - 1))
    .option("--auto", "roll as soon as you may")
    .option("--json", "print the game and then each event, a line of JSON each")
    .addOption(boardNameOption())
    .option("--turn-based", "take turns, rather than all rolling each round together");

  addTableOptions(addHouseRuleOptions(command)).action(join);
}

async function join(gameId: string | undefined, options: JoinOptions): Promise<void> {
  checkSeatOptions(gameId, options);

  await asPlayer({ ...options, signUp: true }, async (caller) => {
    const client = await signIn(caller);
    const game = await play(client, await takeSeat(client, gameId, options), options);
    if (!isPlaying(game, client.playerId)) return;

    const seat = isQuickLobby(game)
      ? "Unless the game starts first, your seat goes in a few seconds"
      : "Your seat is kept, and your clock runs";
    console.error(`${seat}. To come back: ${joinCommand(game, options)}`);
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
    keys: KEYS,
    lobbyKeys: lobbyKeys(game),
  });
  const controls =
    !options.auto || view.takesKeys
      ? new Controls({ onQuit: () => ending.abort(), onLeave: leave, onAddBot: addBot })
      : undefined;

  const leaving = new AbortController();
  const renewals = isQuickLobby(game)
    ? keepSeat(client, gameId, AbortSignal.any([signal, leaving.signal])).catch(
        (error) => signal.aborted || showRefusal(error),
      )
    : Promise.resolve();

  function leave(): void {
    // A renewal that came later would seat the player again.
    leaving.abort();
    renewals
      .then(() => client.game.leaveGame({ gameId }))
      .then((left) => {
        game = left.game ?? game;
        hasLeft = true;
        view.show(game);
        ending.abort();
      }, showRefusal);
  }

  function addBot(): void {
    if (isLobby(game)) client.game.addBot({ gameId }).catch(showRefusal);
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
    ending.abort();
    controls?.close();
    view.close();
  }

  if (hasLeft) console.error("You have given your seat up.");
  return game;
}

function lobbyKeys({ quick, campaignId, invitedPlayerIds }: proto.Game): string {
  const keys = quick ? "q quits" : KEYS;
  return campaignId || invitedPlayerIds.length > 0 ? keys : `b adds a bot, ${keys}`;
}

function joinCommand({ id }: proto.Game, { host, portBase, name }: PlayerOptions): string {
  const flags = Object.entries({ "--host": host, "--port-base": portBase, "--name": name });
  const words = flags.flatMap(([flag, value]) => (value === undefined ? [] : [flag, String(value)]));
  return printable(["ladders", "join", id, ...words].map(quoteForShell).join(" "));
}
