import type { ComponentChildren } from "preact";
import { useLayoutEffect, useState } from "preact/hooks";

const QUIET_MS = 1000;
const RECENT_MS = 3000;

let lastTapAt = Number.NEGATIVE_INFINITY;
addEventListener(
  "pointerdown",
  () => {
    lastTapAt = performance.now();
  },
  { capture: true },
);

/**
 * For buttons that may appear under a tapping thumb. They take no tap until the tapping has paused, so that one which
 * was meant for the button before them does nothing. The keyboard isn't held up.
 */
export function TapGuard({ children }: { children: ComponentChildren }) {
  const [isGuarded, setGuarded] = useState(() => performance.now() - lastTapAt < RECENT_MS);

  useLayoutEffect(() => {
    if (!isGuarded) return;

    let timer: number | undefined;
    function waitForQuiet(): void {
      clearTimeout(timer);
      timer = window.setTimeout(setGuarded, QUIET_MS, false);
    }

    waitForQuiet();
    addEventListener("pointerdown", waitForQuiet, { capture: true });
    return () => {
      clearTimeout(timer);
      removeEventListener("pointerdown", waitForQuiet, { capture: true });
    };
  }, [isGuarded]);

  return (
    <div class="tap-guard" data-guarded={isGuarded}>
      {children}
    </div>
  );
}
