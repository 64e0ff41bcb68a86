import { boardLayout } from "@ladders/drawing";
import { namedBoard } from "@ladders/rules";
import { expect, test, vi } from "vitest";
import { durationOf, throwWaypoints } from "../board/move-animation.js";

test.for([6, 30])("a game of %i long throws is shown in under 20 s", async (count) => {
  vi.stubGlobal("matchMedia", () => ({ matches: false, addEventListener() {} }));
  const { speedFor } = await import("./use-showing.js");
  const layout = boardLayout(namedBoard("classic"));
  const thrown = {
    dice: [6],
    roll: 6,
    fromCell: 81,
    landedCell: 87,
    toCell: 24,
    jumps: [{ fromCell: 87, toCell: 24 }],
  };

  const speed = speedFor(layout, Array(count).fill({ thrown }));

  expect((count * durationOf(throwWaypoints(layout, thrown))) / speed).toBeLessThan(20_000);
});
