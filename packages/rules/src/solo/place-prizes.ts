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
const LEAST_TRIES = 500;
const MOST_TRIES = 20_000;

/** Of two placings that are nearly as close, the one with fewer cells is easier to read. */
const COST_OF_A_CELL = 1e-6;
const SHAKEN_CELLS = 3;

/** The id of the prize on each cell that the search has given away. */
type Placing = ReadonlyMap<number, string>;

/**
 * The prizes with their cells. A prize on a cell ends games, and so changes the chances of all the others. There are too
 * many placings to try each, so it makes a guess, improves it a cell at a time, shakes it, and improves it again.
 */
export function placePrizes<Prize extends WantedPrize>(
  game: SoloGameTerms,
  prizes: readonly Prize[],
  gamesEach: number,
): Prize[] {
  const wanted = prizes.flatMap(({ id, chance }) => (chance === undefined ? [] : { id, chance }));
  const wantedIds = wanted.map(({ id }) => id);
  if (wantedIds.length === 0) return [...prizes];

  const chancesOf = averageChancesOn(game, gamesEach);
  const takenCells = prizes.flatMap(({ cells, chance }) => (chance === undefined ? cells : []));
  const freeCells = winnableCells(game.board, game.rules).filter((cell) => !takenCells.includes(cell));

  const workOfATry =
    game.board.size * game.rolls * (game.keepPlace ? Math.min(game.board.size, 6 * gamesEach) : 1);
  let triesLeft = Math.min(MOST_TRIES, Math.max(LEAST_TRIES, MOST_WORK / workOfATry));

  function placed(placing: Placing): Prize[] {
    const cellsOf = (id: string) => freeCells.filter((cell) => placing.get(cell) === id);
    return prizes.map((prize) =>
      prize.chance === undefined ? prize : { ...prize, cells: cellsOf(prize.id) },
    );
  }

  function errorOf(placing: Placing): number {
    triesLeft--;
    const candidates = placed(placing);
    const chances = chancesOf(candidates);

    return candidates.reduce((sum, { chance, cells }, index) => {
      if (chance === undefined) return sum;
      return sum + distance(cells.length > 0 ? chances[index] : 0, chance);
    }, COST_OF_A_CELL * placing.size);
  }

  /** Gives each prize the one cell that would suit it best if the other wanted prizes had none. */
  function firstGuess(): Placing {
    const others = prizes.filter(({ chance }) => chance === undefined);
    const chanceOn = new Map(
      freeCells.map((cell) => [cell, chancesOf([{ id: "", cells: [cell] }, ...others])[0]]),
    );
    const placing = new Map<number, string>();

    for (const { id, chance } of wanted) {
      const [cell] = freeCells
        .filter((each) => !placing.has(each))
        .sort((a, b) => distance(chanceOn.get(a), chance) - distance(chanceOn.get(b), chance));
      if (cell !== undefined) placing.set(cell, id);
    }
    return placing;
  }

  function improved(start: Placing) {
    let best = { placing: start, error: errorOf(start) };

    function tryOut(placing: Placing): void {
      if (triesLeft <= 0) return;
      const error = errorOf(placing);
      if (error < best.error) best = { placing, error };
    }

    for (let before: Placing | undefined; before !== best.placing; ) {
      before = best.placing;
      for (const from of before.keys()) {
        const { placing } = best;
        for (const to of freeCells)
          if (placing.get(from) !== placing.get(to)) tryOut(swapped(placing, from, to));
      }
      for (const id of [...wantedIds, undefined]) {
        const { placing } = best;
        for (const cell of freeCells) if (id !== placing.get(cell)) tryOut(changed(placing, cell, id));
      }
    }
    return best;
  }

  let best = improved(firstGuess());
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

/** Half the wanted chance is as far off as double. */
function distance(chance: number | undefined, wanted: number): number {
  return Math.log(Math.max(chance ?? 0, Number.MIN_VALUE) / wanted) ** 2;
}

function swapped(placing: Placing, from: number, to: number): Placing {
  return changed(changed(placing, from, placing.get(to)), to, placing.get(from));
}

function changed(placing: Placing, cell: number, id: string | undefined): Placing {
  const copy = new Map(placing);
  if (id === undefined) copy.delete(cell);
  else copy.set(cell, id);
  return copy;
}
