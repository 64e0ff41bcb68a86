import { followGame } from "@ladders/client";
import type { Command } from "commander";
import { Controls } from "../live/controls.js";
import { openView } from "../live/views.js";
import { asReader } from "../remote/as-reader.js";
import { addServerOptions, type ClientOptions } from "../remote/server.js";
import { stopSignal } from "../stop-signal.js";

const HELP = `
Examples:
  ladders watch GAME
  ladders watch GAME --json | jq .event.moved`;

export function define(command: Command): void {
  addServerOptions(command, HELP)
    .argument("<game>")
    .option("--json", "print the game and then each event, a line of JSON each")
    .action(watch);
}

function watch(gameId: string, options: ClientOptions): Promise<void> {
  return asReader(options, async (client) => {
    const { game: first } = await client.game.getGame({ gameId });

    const quitting = new AbortController();
    const signal = AbortSignal.any([stopSignal(), quitting.signal]);
    const view = openView(options, { keys: "q quits" });
    const controls = view.takesKeys ? new Controls({ onQuit: () => quitting.abort() }) : undefined;

    try {
      const updates = followGame(client, first ?? gameId, { signal, onConnection: view.showConnection });
      for await (const { game, event } of updates) view.show(game, event);
    } catch (error) {
      if (!signal.aborted) throw error;
    } finally {
      controls?.close();
      view.close();
    }
  });
}
