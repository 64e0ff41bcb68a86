import { expect } from "vitest";

const WINDOWS = [
  { width: 360, height: 740 },
  { width: 360, height: 600 },
  { width: 740, height: 360 },
  { width: 768, height: 1024 },
  { width: 1280, height: 720 },
];

/** Expects a game's board, its panel and these parts to be whole and uncovered in every window, with no scrolling. */
export async function expectInSight({ page }, ...otherParts) {
  const parts = [".board", ".game-panel", ...otherParts];
  const original = page.viewportSize();

  for (const size of WINDOWS) {
    await page.setViewportSize(size);
    await expect.poll(() => page.evaluate(hiddenAmong, parts), { message: JSON.stringify(size) }).toEqual([]);
  }
  await page.setViewportSize(original);
}

/** Runs in the page. */
export function hiddenAmong(selectors) {
  scrollTo(0, 0);

  return selectors.filter((selector) => {
    const part = document.querySelector(selector);
    const { left, right, top, bottom } = part.getBoundingClientRect();
    const isInWindow = left >= 0 && top >= 0 && right <= innerWidth && bottom <= innerHeight;
    const isOnTopAt = (y) => part.contains(document.elementFromPoint((left + right) / 2, y));

    // A board's last row has only the start, and its tools lie beside that.
    const lowest = selector === ".board" ? top + 0.85 * (bottom - top) : bottom - 3;
    return !(isInWindow && isOnTopAt(top + 3) && isOnTopAt(lowest));
  });
}
