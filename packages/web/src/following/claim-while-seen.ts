import type { StreamTurn } from "./stream-turn.js";

/** Claims a stream when the tab is shown or used, and gives it up when the tab is hidden. */
export function claimWhileSeen(turn: StreamTurn, signal: AbortSignal): void {
  const reconsider = () => (document.hidden ? turn.release() : turn.claim());

  document.addEventListener("visibilitychange", reconsider, { signal });
  for (const type of ["focus", "pointerdown", "keydown"]) addEventListener(type, reconsider, { signal });
  reconsider();
}
