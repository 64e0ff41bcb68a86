import { type LaddersClient, LaddersError, playEagerly, type proto } from "@ladders/client";
import { awaitsStart, isLobby, isPlaying } from "../live/game-state.js";
import { openView } from "../live/open-view.js";
import { printable } from "../printable.js";
import { quoteForShell } from "../quote-for-shell.js";
import { asPlayer, type PlayerOptions } from "../remote/as-player.js";
import { stopSignal } from "../stop-signal.js";
import { UsageError } from "../usage-error.js";
import { Controls } from "./controls.js";
import { takeSeat } from "./take-seat.js";

export interface JoinOptions extends PlayerOptions {
  readonly new?: boolean;
  readonly players?: number;
  readonly unlisted?: boolean;
  readonly auto?: boolean;
}

export async function join(gameId: string | undefined, options: JoinOptions): Promise<void> {
  if (options.new && gameId !== undefined) throw new UsageError("give a game or --new, not both");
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
    controls?.ask(awaitsStart(game) ? { onEnter } : undefined);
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
