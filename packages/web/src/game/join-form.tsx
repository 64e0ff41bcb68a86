import type { proto } from "@ladders/client/web";
import { ErrorMessage } from "../components/error-message.js";
import { NameField } from "../player/name-field.js";
import { ensurePlayer } from "../player/player.js";
import { useAction } from "../server/calls.js";
import { isRunning } from "./state.js";

export function JoinForm({ game }: { game: proto.Game }) {
  const action = useAction();

  function submit(event: Event): void {
    event.preventDefault();
    void action.run(async () => (await ensurePlayer()).client.game.joinGame({ gameId: game.id }));
  }

  return (
    <form class={isRunning(game) ? "card stack" : "stack"} onSubmit={submit}>
      {isRunning(game) && <p>There's still time to join. The others will wait while you catch up.</p>}
      <NameField />
      <button type="submit" class="button red" aria-busy={action.isBusy}>
        Take a seat
      </button>
      <ErrorMessage error={action.error} />
    </form>
  );
}
