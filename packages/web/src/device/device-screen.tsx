import { useMemo, useRef, useState } from "preact/hooks";
import { hasEnded } from "../game/state.js";
import { savedText } from "../saved-text.js";
import { DeviceGame } from "./device-game.js";
import { type OpenGame, openGame, type SavedGame, textOf } from "./saved-game.js";
import { SetUp } from "./set-up.js";

const STORAGE_KEY = "ladders.device-game";

// The text is the game's only state, so every tab shows the same game.
const stored = savedText(STORAGE_KEY);

/** A game for people who share this device, or the form that sets one up. It calls no server. */
export function DeviceScreen() {
  const [isSettingUp, setSettingUp] = useState(false);
  const text = stored.value;

  const last = useRef<OpenGame | undefined>(undefined);
  const opened = useMemo(() => (text ? openGame(text, last.current) : undefined), [text]);
  const open = opened && "log" in opened ? opened : undefined;
  last.current = open;

  function save(game: SavedGame): void {
    stored.value = textOf(game);
  }

  function showSetUp(isShown: boolean): void {
    setSettingUp(isShown);
    document.querySelector("main")?.focus({ preventScroll: true });
    scrollTo(0, 0);
  }

  if (open && !isSettingUp) {
    return (
      <DeviceGame
        key={open.saved.diceSeed}
        open={open}
        isKept={isKept(text)}
        onSave={save}
        onSetUp={() => showSetUp(true)}
      />
    );
  }

  return (
    <SetUp
      last={open?.saved}
      problem={opened && "problem" in opened ? opened : undefined}
      onBack={open && !hasEnded(open.log.game) ? () => showSetUp(false) : undefined}
      onStart={(game) => {
        save(game);
        showSetUp(false);
      }}
    />
  );
}

/** Storage may be blocked, or full. */
function isKept(text: string): boolean {
  try {
    return localStorage.getItem(STORAGE_KEY) === text;
  } catch {
    return false;
  }
}
