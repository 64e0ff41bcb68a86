import { proto } from "@ladders/client/web";
import type { Layout } from "@ladders/drawing";
import { useMemo, useState } from "preact/hooks";
import { durationOf, throwWaypoints } from "../board/move-animation.js";
import { type Step, stepsOf } from "../board/steps.js";
import { prefersReducedMotion } from "../media-queries.js";

/** However many throws a game has, the piece hurries enough to show them in this time. */
const LONGEST_SHOWING_MS = 15_000;

export interface Showing {
  /** The throw under way. Undefined before a game, and once it has all been shown. */
  readonly step: Step | undefined;
  readonly speed: number;
  next(): void;
  skip(): void;
}

/** Shows a game that has been played, a throw at a time. */
export function useSoloShowing(layout: Layout, game: proto.SoloGame | undefined): Showing {
  const steps = useMemo(
    () => (game?.moves ?? []).flatMap((move) => stepsOf(proto.Move.create(move))),
    [game],
  );
  const speed = useMemo(() => speedFor(layout, steps), [steps]);
  const [progress, setProgress] = useState({ game, shown: 0 });
  const shown = progress.game === game ? progress.shown : 0;

  return {
    step: prefersReducedMotion.value ? undefined : steps[shown],
    speed,
    next: () => setProgress({ game, shown: shown + 1 }),
    skip: () => setProgress({ game, shown: steps.length }),
  };
}

export function speedFor(layout: Layout, steps: readonly Pick<Step, "thrown">[]): number {
  const durations = steps.map(({ thrown }) => (thrown ? durationOf(throwWaypoints(layout, thrown)) : 0));
  return Math.max(1, durations.reduce((sum, ms) => sum + ms, 0) / LONGEST_SHOWING_MS);
}
