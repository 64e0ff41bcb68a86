// Finds the cells that give prizes the chances that a marketer wants.
import { seededRandom } from "../board/seeded-random.js";
import { averageChancesOn, type SoloGameTerms } from "./average-chances.js";
import { winnableCells } from "./check-terms.js";
import type { PlacedPrize } from "./solo-terms.js";

export interface WantedPrize extends PlacedPrize {
  /** From 0 to 1. A prize that has one gets its cells from the search. */
  readonly chance?: number | undefined;
}

/** Bounds the search, in cells times moves, to a second or two. It counts no time, so the result is the same everywhere. */
const MOST_WORK = 5_000_000;
const LEAST_TRIES = 2000;

/** Of two placings that are nearly as close, the one with fewer cells is easier to read. */
const COST_OF_A_CELL = 1e-6;
const SHAKEN_CELLS = 3;

/** The id of the prize on each cell that the search has given away. */
type Placing = ReadonlyMap<number, string>;

/**
 * The prizes with their cells. A prize on a cell ends games, and so changes the chances of all the others. There are too
 * many placings to try each, so it improves one a cell at a time, shakes it, and improves it again.
 */
export function placePrizes<Prize extends WantedPrize>(
  game: SoloGameTerms,
  prizes: readonly Prize[],
  gamesEach: number,
): Prize[] {
  const wantedIds = prizes.filter(({ chance }) => chance !== undefined).map(({ id }) => id);
  if (wantedIds.length === 0) return [...prizes];

  const chancesOf = averageChancesOn(game, gamesEach);
  const takenCells = prizes.flatMap(({ cells, chance }) => (chance === undefined ? cells : []));
  const freeCells = winnableCells(game.board, game.rules).filter((cell) => !takenCells.includes(cell));

  const workOfATry =
    game.board.size * game.rolls * (game.keepPlace ? Math.min(game.board.size, 6 * gamesEach) : 1);
  let triesLeft = Math.max(LEAST_TRIES, MOST_WORK / workOfATry);

  function placed(placing: Placing): Prize[] {
    const cellsOf = (id: string) => freeCells.filter((cell) => placing.get(cell) === id);
    return prizes.map((prize) =>
      prize.chance === undefined ? prize : { ...prize, cells: cellsOf(prize.id) },
    );
  }

  /** Half the wanted chance is as far off as double. */
  function errorOf(placing: Placing): number {
    triesLeft--;
    const candidates = placed(placing);
    const chances = chancesOf(candidates);

    return candidates.reduce((sum, { chance: wanted, cells }, index) => {
      if (wanted === undefined) return sum;
      const chance = cells.length > 0 ? (chances[index] ?? 0) : 0;
      return sum + Math.log(Math.max(chance, Number.MIN_VALUE) / wanted) ** 2;
    }, COST_OF_A_CELL * placing.size);
  }

  function* neighboursOf(placing: Placing): Generator<Placing> {
    for (const cell of freeCells) {
      for (const id of [...wantedIds, undefined])
        if (id !== placing.get(cell)) yield changed(placing, cell, id);
    }
    for (const [from, id] of placing) {
      for (const to of freeCells)
        if (id !== placing.get(to)) yield changed(changed(placing, from, placing.get(to)), to, id);
    }
  }

  function improved(start: Placing) {
    let best = { placing: start, error: errorOf(start) };

    for (let before: Placing | undefined; before !== best.placing && triesLeft > 0; ) {
      before = best.placing;
      for (const placing of neighboursOf(before)) {
        const error = errorOf(placing);
        if (error < best.error) best = { placing, error };
      }
    }
    return best;
  }

  // Every prize begins with a cell, so that none is left without one when the tries run out.
  let best = improved(
    new Map(freeCells.slice(0, wantedIds.length).map((cell, index) => [cell, wantedIds[index] ?? ""])),
  );
  const random = seededRandom("prizes");

  while (triesLeft > 0 && freeCells.length > 0) {
    let shaken = best.placing;
    for (let count = 0; count < SHAKEN_CELLS; count++) {
      shaken = changed(
        shaken,
        freeCells[random(freeCells.length)] ?? 0,
        wantedIds[random(wantedIds.length + 1)],
      );
    }

    const candidate = improved(shaken);
    if (candidate.error < best.error) best = candidate;
  }
  return placed(best.placing);
}

function changed(placing: Placing, cell: number, id: string | undefined): Placing {
  const copy = new Map(placing);
  if (id === undefined) copy.delete(cell);
  else copy.set(cell, id);
  return copy;
}
