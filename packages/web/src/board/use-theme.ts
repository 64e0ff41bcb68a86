import type { Theme } from "@ladders/drawing";
import { createStore, useStore } from "../store.js";

const darkScheme = matchMedia("(prefers-color-scheme: dark)");
const isDark = createStore(darkScheme.matches);
darkScheme.addEventListener("change", ({ matches }) => isDark.set(matches));

export function useTheme(): Theme {
  return useStore(isDark) ? "dark" : "light";
}
