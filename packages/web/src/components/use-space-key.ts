import { useLayoutEffect } from "preact/hooks";

// A click leaves the focus on a control, though whoever clicked doesn't mean their next Space for it.
let isFocusFromClick = false;
addEventListener("pointerdown", () => {
  isFocusFromClick = true;
});
addEventListener("keydown", ({ key }) => {
  if (key === "Tab") isFocusFromClick = false;
});

/** Acts on Space, unless a dialog is open or the keyboard has brought the focus to a control. */
export function useSpaceKey(onPress: () => void): void {
  useLayoutEffect(() => {
    function onKeyDown(event: KeyboardEvent): void {
      if (event.key !== " " || event.ctrlKey || event.altKey || event.metaKey) return;
      if (document.querySelector("dialog[open]")) return;

      const control = document.querySelector<HTMLElement>("button:focus, input:focus");
      if (control && !isFocusFromClick) return;

      // A control that kept the focus could still be pressed when the key comes up.
      control?.blur();
      event.preventDefault();
      if (!event.repeat) onPress();
    }

    addEventListener("keydown", onKeyDown);
    return () => removeEventListener("keydown", onKeyDown);
  }, [onPress]);
}
