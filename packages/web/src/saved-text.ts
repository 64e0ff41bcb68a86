import { createStore, type Store } from "./store.js";

/** Text that outlasts a reload and is shared by all tabs. Where storage is blocked, it lasts as long as the page. */
export function savedText(key: string): Store<string> {
  const store = createStore(orNothing(() => localStorage.getItem(key)) ?? "");

  addEventListener("storage", (event) => {
    if (event.key === key) store.set(event.newValue ?? "");
  });

  return {
    ...store,
    set(text) {
      orNothing(() => localStorage.setItem(key, text));
      store.set(text);
    },
  };
}

/** For saved text that holds one item a line. */
export function linesOf(text: string): string[] {
  return text.split("\n").filter(Boolean);
}

function orNothing<Value>(useStorage: () => Value): Value | undefined {
  try {
    return useStorage();
  } catch {
    return undefined;
  }
}
