import { useState } from "preact/hooks";
import { explain, isKeyRefused, Trouble } from "../calls/explain.js";
import { TroubleNote } from "../calls/trouble-note.js";
import { useAction } from "../calls/use-action.js";
import { LINKS } from "../shell/route.js";
import { playerOf, switchKey } from "./player.js";

export function KeyForm() {
  const [key, setKey] = useState("");
  const action = useAction();

  function submit(event: Event): void {
    event.preventDefault();
    void action.run(() => adoptKey(key.trim()));
  }

  return (
    <form class="card stack" onSubmit={submit}>
      <h2>Use a key you already have</h2>
      <label class="field">
        Paste it here
        <input
          value={key}
          autocomplete="off"
          spellcheck={false}
          onInput={(event) => setKey(event.currentTarget.value)}
        />
      </label>
      <TroubleNote trouble={action.trouble} />
      <button type="submit" class="button" aria-busy={action.isBusy}>
        Use this key
      </button>
    </form>
  );
}

/** Tries the key on the server first, so that a bad one displaces nothing. */
async function adoptKey(key: string): Promise<void> {
  const player = playerOf(key);
  if (!player) throw new Trouble("That isn't a whole player key. Copy it again, from end to end.");

  await player.client.game.listGames({ playerId: player.id, pageSize: 1 }).catch((error) => {
    throw isKeyRefused(error) ? new Trouble(explain(error).message) : error;
  });
  switchKey(key);
  location.hash = LINKS.lobby;
}
