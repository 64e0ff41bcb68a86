import { useLayoutEffect } from "preact/hooks";

/** Acts on Space, unless the focus is on a control that has its own use for it. */
export function useSpaceKey(act: () => void): void {
  useLayoutEffect(() => {
    function onKeyDown(event: KeyboardEvent): void {
      if (event.key !== " " || event.ctrlKey || event.altKey || event.metaKey) return;
      if (event.target instanceof Element && event.target.closest("button, input")) return;

      event.preventDefault();
      if (!event.repeat) act();
    }

    addEventListener("keydown", onKeyDown);
    return () => removeEventListener("keydown", onKeyDown);
  }, [act]);
}
