import { followGame } from "@ladders/client";
import type { ClientCommandOptions } from "../commands/client-command.js";
import { openView } from "../live/open-view.js";
import { withServer } from "../remote/with-server.js";
import { stopSignal } from "../stop-signal.js";
import { Controls } from "./controls.js";

export function watch(gameId: string, options: ClientCommandOptions): Promise<void> {
  return withServer(options, async (client) => {
    const quitting = new AbortController();
    const signal = AbortSignal.any([stopSignal(), quitting.signal]);
    const view = openView(options, { keys: "q quits" });
    const controls = view.takesKeys ? new Controls({ onQuit: () => quitting.abort() }) : undefined;

    try {
      const updates = followGame(client, gameId, { signal, onConnection: view.showConnection });
      for await (const { game, event } of updates) view.show(game, event);
    } catch (error) {
      if (!signal.aborted) throw error;
    } finally {
      controls?.close();
      view.close();
    }
  });
}
