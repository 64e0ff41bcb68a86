import { linesOf } from "../saved-text.js";
import { useStore } from "../store.js";
import { earlierKeys, switchKey } from "./player.js";
import { readKey } from "./read-key.js";

export function EarlierKeys() {
  const keys = linesOf(useStore(earlierKeys));
  if (keys.length === 0) return null;

  return (
    <section class="card stack">
      <h2>Earlier keys in this browser</h2>
      {keys.map((key) => (
        <button key={key} type="button" class="button" onClick={() => switchKey(key)}>
          Go back to {readKey(key)?.name ?? "a key that can't be read"}
        </button>
      ))}
    </section>
  );
}
