import { t } from "../language/translate.js";
import { chosenName, currentPlayer, typedName } from "./player.js";

/** Asks a newcomer for a name, and shows nothing to a player who has one. */
export function NameField() {
  const name = chosenName.value;
  if (currentPlayer.value) return null;

  return (
    <label class="field">
      {t("name.yours")}
      <input
        value={name}
        autocomplete="nickname"
        spellcheck={false}
        onFocus={(event) => event.currentTarget.select()}
        onInput={(event) => {
          typedName.value = event.currentTarget.value;
        }}
      />
    </label>
  );
}
