import { useLayoutEffect } from "preact/hooks";

/** A layout effect, since a hidden tab is never painted, and its title is all that shows of it. */
export function useTitle(title: string): void {
  useLayoutEffect(() => {
    document.title = `${title} · Ladders`;
  }, [title]);
}
