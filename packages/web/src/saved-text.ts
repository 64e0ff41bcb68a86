import { signal } from "@preact/signals";

/** Text that outlasts a reload and is shared by all tabs. Where storage is blocked, it lasts as long as the page. */
export function savedText(key: string): { value: string } {
  const text = signal(ignoringErrors(() => localStorage.getItem(key)) ?? "");

  addEventListener("storage", (event) => {
    // No key means that all were cleared.
    if (event.storageArea === localStorage && (event.key ?? key) === key) text.value = event.newValue ?? "";
  });

  return {
    get value() {
      return text.value;
    },
    set value(newText) {
      ignoringErrors(() => localStorage.setItem(key, newText));
      text.value = newText;
    },
  };
}

/** A list that is saved as text, with one item a line. */
export function savedList(key: string): { value: readonly string[] } {
  const text = savedText(key);

  return {
    get value() {
      return text.value.split("\n").filter(Boolean);
    },
    set value(items) {
      text.value = items.join("\n");
    },
  };
}

/** Keeps text for the next page that this tab loads from here. Says whether it could. */
export function saveInTab(key: string, text: string): boolean {
  ignoringErrors(() => sessionStorage.setItem(key, text));
  return ignoringErrors(() => sessionStorage.getItem(key)) === text;
}

/** Reads what `saveInTab` kept, and forgets it. */
export function takeFromTab(key: string): string | undefined {
  const text = ignoringErrors(() => sessionStorage.getItem(key));
  ignoringErrors(() => sessionStorage.removeItem(key));
  return text ?? undefined;
}

function ignoringErrors<Value>(accessStorage: () => Value): Value | undefined {
  try {
    return accessStorage();
  } catch {
    return undefined;
  }
}
