import { type ReadonlySignal, signal } from "@preact/signals";

export const prefersDark = mediaQuery("(prefers-color-scheme: dark)");
export const prefersReducedMotion = mediaQuery("(prefers-reduced-motion: reduce)");

function mediaQuery(query: string): ReadonlySignal<boolean> {
  const list = matchMedia(query);
  const matches = signal(list.matches);
  list.addEventListener("change", (event) => {
    matches.value = event.matches;
  });
  return matches;
}
