import { soloChancesOn } from "./solo-chances.js";
import type { PlacedPrize, SoloTerms } from "./solo-terms.js";

export type SoloGameTerms = Pick<SoloTerms, "board" | "rules" | "rolls" | "keepPlace">;

/**
 * Gives the exact chance of each prize in one game, in the order of the prizes. Where customers keep their places, their
 * games differ, and this is the mean over each customer's first `gamesEach`.
 */
export function averageChancesOn(game: SoloGameTerms, gamesEach: number) {
  const { startCell, size } = game.board;
  const chancesFrom = soloChancesOn(game);
  const gameCount = game.keepPlace ? gamesEach : 1;

  return (prizes: readonly PlacedPrize[]): number[] => {
    const known = new Map<number, ReturnType<typeof chancesFrom>>();
    let means = prizes.map(() => 0);
    let places = new Map([[startCell, 1]]);

    for (let played = 0; played < gameCount; played++) {
      const nextPlaces = new Map<number, number>();

      for (const [cell, share] of places) {
        const chances = known.get(cell) ?? chancesFrom(prizes, cell);
        known.set(cell, chances);
        means = prizes.map(
          ({ id }, index) => (means[index] ?? 0) + (share * (chances.prizes.get(id) ?? 0)) / gameCount,
        );

        chances.endCells.forEach((chance, endCell) => {
          const next = endCell === size ? startCell : endCell;
          if (chance > 0) nextPlaces.set(next, (nextPlaces.get(next) ?? 0) + share * chance);
        });
      }
      places = nextPlaces;
    }
    return means;
  };
}
