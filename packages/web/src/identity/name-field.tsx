import { useStore } from "../store.js";
import { chosenName, usePlayer } from "./player.js";

/** Asks a newcomer for a name, and shows nothing to a player who has one. */
export function NameField() {
  const name = useStore(chosenName);
  if (usePlayer()) return null;

  return (
    <label class="field">
      Your name
      <input
        value={name}
        autocomplete="nickname"
        spellcheck={false}
        onFocus={(event) => event.currentTarget.select()}
        onInput={(event) => chosenName.set(event.currentTarget.value)}
      />
    </label>
  );
}
