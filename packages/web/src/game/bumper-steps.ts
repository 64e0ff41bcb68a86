import type { proto } from "@ladders/client/web";

export interface BumperStep {
  /** The length of the game that wins it. */
  readonly moves: number;
  readonly cents: number;
  readonly isInReach: boolean;
}

/** A game's bumper prizes, for somebody who can finish no sooner than on `earliestFinish`. */
export function bumperSteps({ prizeTable, shortestMoves }: proto.Game, earliestFinish: number): BumperStep[] {
  return (prizeTable?.bumperCents ?? [])
    .map((cents, extra) => ({
      moves: shortestMoves + extra,
      cents,
      isInReach: shortestMoves + extra >= earliestFinish,
    }))
    .filter(({ cents }) => cents > 0);
}

export function bestInReach(steps: readonly BumperStep[]): BumperStep | undefined {
  return steps.filter(({ isInReach }) => isInReach).toSorted((one, other) => other.cents - one.cents)[0];
}
