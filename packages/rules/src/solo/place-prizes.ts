// Finds the cells that give prizes the chances that a marketer wants.
import { moveChances } from "../board/move-chances.js";
import { moveGraph } from "../board/move-graph.js";
import { seededRandom } from "../board/seeded-random.js";
import { averageChancesOn, type SoloGameTerms } from "./average-chances.js";
import { winnableCells } from "./check-terms.js";
import type { PlacedPrize } from "./solo-terms.js";

export interface WantedPrize extends PlacedPrize {
  /** From 0 to 1. A prize that has one gets its cells from the search. */
  readonly chance?: number | undefined;
}

export interface Found {
  readonly foundChance: number;
  /** Whether that is too far from the wanted chance to be used. */
  readonly isMissed: boolean;
}

/** How many times more or less likely than wanted a prize may be. */
const TOLERANCE = 1.25;

/** Bounds the search, in cells times moves. It counts no time, so the result is the same everywhere. */
const MOST_WORK = 15_000_000;
const MOST_TRIES = 20_000;
const GUESSES = 8;

/** Of two placings that are nearly as close, the one with fewer cells is easier to read. */
const COST_OF_A_CELL = 1e-4;

/** The search goes on from a placing whose error is up to this many times the best's, to get out of dead ends. */
const DETOUR = 1.3;

/** The id of the prize on each cell that the search has given away. */
type Placing = ReadonlyMap<number, string>;

/**
 * The prizes with their cells. A prize on a cell ends games, and so changes the chances of all the others. There are too
 * many placings to try each, so it makes some guesses, and then tries small random changes to the best.
 */
export function placePrizes<Prize extends WantedPrize>(
  game: SoloGameTerms,
  prizes: readonly Prize[],
  gamesEach: number,
): (Prize & Found)[] {
  const chancesOf = averageChancesOn(game, gamesEach);
  const landings = landingsOn(game, gamesEach);
  for (const { cells, chance } of prizes)
    if (chance === undefined) for (const cell of cells) landings.delete(cell);

  function judge(placing: Placing) {
    const cellsOf = (id: string) => [...placing.keys()].filter((cell) => placing.get(cell) === id);
    const placed = prizes.map((prize) =>
      prize.chance === undefined ? prize : { ...prize, cells: cellsOf(prize.id).sort((a, b) => a - b) },
    );
    const chances = chancesOf(placed);
    // A wanted prize that has no cell must not pass for the consolation prize.
    const found = placed.map(({ chance, cells }, index) =>
      chance !== undefined && cells.length === 0 ? 0 : (chances[index] ?? 0),
    );
    const error = prizes.reduce(
      (sum, { chance }, index) => (chance === undefined ? sum : sum + errorOf(found[index] ?? 0, chance)),
      COST_OF_A_CELL * placing.size,
    );
    return { placing, placed, found, error };
  }

  // Each guess aims higher for the prizes that the last one left short, and lower for the others.
  let aims = prizes.map(({ id, chance = 0 }) => ({ id, aim: chance }));
  const guesses = Array.from({ length: GUESSES }, () => {
    const guess = judge(guessPlacing(landings, aims));
    aims = aims.map(({ id, aim }, index) => {
      const shortfall = (prizes[index]?.chance ?? 0) / (guess.found[index] || Number.MIN_VALUE);
      return { id, aim: aim * Math.min(2, shortfall) };
    });
    return guess;
  });

  let best = guesses.reduce((a, b) => (b.error < a.error ? b : a));
  let current = best;
  const change = randomChanges(
    [...landings.keys()],
    prizes.flatMap(({ id, chance }) => (chance ? id : [])),
  );

  for (let tries = countTries(game, gamesEach); tries > 0 && landings.size > 0; tries--) {
    const candidate = judge(change(current.placing));
    if (candidate.error < best.error * DETOUR) current = candidate;
    if (candidate.error < best.error) best = candidate;
  }

  return best.placed.map((prize, index) => {
    const foundChance = best.found[index] ?? 0;
    const ratio = foundChance / (prize.chance ?? foundChance);
    return { ...prize, foundChance, isMissed: ratio > TOLERANCE || ratio < 1 / TOLERANCE };
  });
}

/**
 * Half the wanted chance is as far off as double. The error grows ever more slowly, so that the search doesn't spoil
 * the other prizes for the sake of one that is out of reach.
 */
function errorOf(found: number, wanted: number): number {
  const doublings = Math.log2(Math.max(found, Number.MIN_VALUE) / wanted);
  return Math.log1p(doublings ** 2);
}

/** For each cell that a game can reach, about how often it lands there if no prize ends it. */
function landingsOn(
  { board, rules, rolls, keepPlace }: SoloGameTerms,
  gamesEach: number,
): Map<number, number> {
  const addMove = moveChances(moveGraph(board, rules));
  const games = keepPlace ? gamesEach : 1;
  let totals = new Float64Array(board.size + 1);
  let places = new Float64Array(board.size + 1).fill(1, board.startCell, board.startCell + 1);

  for (let move = 0; move < rolls * games; move++) {
    const after = new Float64Array(board.size + 1);
    addMove(places, after, () => 0);
    totals = totals.map((total, cell) => total + (after[cell] ?? 0) / games);

    if (keepPlace) after[board.startCell] = (after[board.startCell] ?? 0) + (after[board.size] ?? 0);
    after[board.size] = 0;
    places = after;
  }
  return new Map(winnableCells(board, rules).flatMap((cell) => (totals[cell] ? [[cell, totals[cell]]] : [])));
}

/** Gives each prize cells whose landings add up to about its aim. The rarest prize chooses first. */
function guessPlacing(landings: ReadonlyMap<number, number>, aims: { id: string; aim: number }[]): Placing {
  const placing = new Map<number, string>();

  for (const { id, aim } of [...aims].sort((a, b) => a.aim - b.aim)) {
    for (let left = aim; left > aim / 20; ) {
      const free = [...landings].filter(([cell]) => !placing.has(cell));
      if (free.length === 0) break;

      const [cell, share] = free.reduce((a, b) => (errorOf(b[1], left) < errorOf(a[1], left) ? b : a));
      if (left < aim && share > 2 * left) break;

      placing.set(cell, id);
      left -= share;
    }
  }
  return placing;
}

/** A change takes a prize off a cell, puts one on a cell, or both. */
function randomChanges(cells: readonly number[], ids: readonly string[]) {
  const random = seededRandom("prizes");
  const pick = <Item>(items: readonly Item[]) => items[random(items.length || 1)];

  return (placing: Placing): Placing => {
    const changed = new Map(placing);
    const [from, to, kind] = [pick([...placing.keys()]) ?? 0, pick(cells) ?? 0, random(4)];
    const put = (cell: number, id: string | undefined) =>
      id === undefined ? changed.delete(cell) : changed.set(cell, id);

    if (kind === 0) put(from, undefined);
    else if (kind === 1) put(to, pick(ids));
    else {
      put(from, placing.get(to));
      put(to, placing.get(from));
    }
    return changed;
  };
}

/** Where customers keep their places, a try follows a game from every cell that they can reach. */
function countTries({ board: { size }, rolls, keepPlace }: SoloGameTerms, gamesEach: number): number {
  const work = keepPlace ? Math.min(size, 6 * rolls * gamesEach) * size * (rolls + gamesEach) : size * rolls;
  return Math.min(MOST_TRIES, Math.floor(MOST_WORK / work));
}
