import { CopyField } from "../shell/copy-field.js";
import { LINKS } from "../shell/route.js";
import { useTitle } from "../shell/use-title.js";
import { EarlierKeys } from "./earlier-keys.js";
import { KeyForm } from "./key-form.js";
import { switchKey, usePlayer } from "./player.js";

export function KeyScreen() {
  const player = usePlayer();
  useTitle("Player key");

  function startAfresh(): void {
    switchKey("");
    location.hash = LINKS.lobby;
  }

  return (
    <div class="sheet">
      <h1>Player key</h1>
      <p class="lede">There is no password. Whoever has your key plays as you and opens your wallet.</p>

      {player && (
        <section class="card stack">
          <h2>
            Playing as <bdi>{player.name}</bdi>
          </h2>
          <CopyField label="Your key, to keep safe or to use on another device" text={player.key} isSecret />
          <p class="hint">
            To change your name, or if this key no longer works, start afresh. This browser keeps the old key.
          </p>
          <button type="button" class="button" onClick={startAfresh}>
            Start afresh as a new player
          </button>
        </section>
      )}
      <KeyForm />
      <EarlierKeys />
    </div>
  );
}
