import { randomUUID } from "node:crypto";
import { expect, onTestFinished, test } from "vitest";
import { StreamSlot } from "./stream-slot.js";

function openTabs(count) {
  const channelName = randomUUID();
  const tabs = Array.from({ length: count }, () => new StreamSlot(channelName));
  onTestFinished(() => {
    for (const tab of tabs) tab.close();
  });

  const streaming = () => tabs.flatMap((tab, index) => (tab.isHeld.value ? [index] : []));
  return { tabs, streaming };
}

test("tabs that all claim at once don't exceed three streams, and any can claim its way back", async () => {
  const { tabs, streaming } = openTabs(5);

  for (const tab of tabs) tab.claim();
  await expect.poll(streaming).toEqual([]);

  tabs[2].claim();
  expect(streaming()).toEqual([2]);
});

test("streams that are given up go back to the tabs that were waiting", async () => {
  const { tabs, streaming } = openTabs(4);
  for (const tab of tabs) tab.claim();
  await expect.poll(streaming).toEqual([]);

  tabs[1].release();

  await expect.poll(streaming).toEqual([0, 2, 3]);
});
