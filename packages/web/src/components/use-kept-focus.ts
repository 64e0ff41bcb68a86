import type { RefObject } from "preact";
import { useEffect, useRef } from "preact/hooks";
import { isInFrame } from "../shop/is-in-frame.js";

/** For the heading of a panel that takes another's place. It takes the focus, if that went with the other. */
export function useKeptFocus<Heading extends HTMLElement>(): RefObject<Heading | null> {
  const heading = useRef<Heading>(null);

  // Not a layout effect, since the other panel may not have gone by then.
  useEffect(() => {
    // Focusing in a frame would take the keyboard from the page around it.
    const isDropped = document.activeElement === document.body && (!isInFrame || document.hasFocus());
    if (isDropped) heading.current?.focus({ preventScroll: true });
  }, []);

  return heading;
}
