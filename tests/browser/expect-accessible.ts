import axe from "axe-core";
import { expect } from "vitest";

/** Waits for a screen with this text, and expects it to pass axe and to fit the window. By default all its rules run. */
export async function expectAccessible({ page, text }, expectedText, runOnly = undefined) {
  await expect.poll(text()).toContain(expectedText);
  if (!(await page.evaluate(() => "axe" in globalThis))) await page.evaluate(axe.source);

  const { violations } = await page.evaluate((options) => globalThis.axe.run(options), {
    resultTypes: ["violations"],
    preload: false,
    runOnly,
  });
  const problems = violations.flatMap(({ id, nodes }) => nodes.map(({ html }) => `${id}: ${html}`));
  expect(problems, expectedText).toEqual([]);

  const width = await page.evaluate(() => document.documentElement.scrollWidth);
  expect(width, expectedText).toBe(page.viewportSize().width);
}
