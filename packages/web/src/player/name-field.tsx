import { chosenName, currentPlayer } from "./player.js";

/** Asks a newcomer for a name, and shows nothing to a player who has one. */
export function NameField() {
  const name = chosenName.value;
  if (currentPlayer.value) return null;

  return (
    <label class="field">
      Your name
      <input
        value={name}
        autocomplete="nickname"
        spellcheck={false}
        onFocus={(event) => event.currentTarget.select()}
        onInput={(event) => {
          chosenName.value = event.currentTarget.value;
        }}
      />
    </label>
  );
}
