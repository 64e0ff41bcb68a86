import type { proto } from "@ladders/client/web";
import { TroubleNote } from "../calls/trouble-note.js";
import { useAction } from "../calls/use-action.js";
import { NameField } from "../identity/name-field.js";
import { ensurePlayer } from "../identity/player.js";
import { isRunning } from "./status.js";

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
      <TroubleNote trouble={action.trouble} />
    </form>
  );
}
