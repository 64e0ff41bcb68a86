import { errorAt, type Located, quoted, throwProblems } from "@ladders/board-input";
import { nameProblem } from "@ladders/rules";
import { printNotes } from "../text.js";

const MAX_PLAYERS = 100;

export function checkPlayerCount({ value: count, place }: Located<number>): void {
  if (count < 1 || count > MAX_PLAYERS) {
    throw errorAt(place, `a game takes 1 to ${MAX_PLAYERS} players, not ${count}; change their number`);
  }
}

export function checkNames(names: readonly Located<string>[]): void {
  const taken = new Set<string>();
  const problems: string[] = [];

  for (const { value: name, place } of names) {
    const problem = nameProblem(name);
    if (problem) problems.push(`${place}: a name ${problem}; change ${quoted(name)}`);

    // An accent can be encoded in two ways that look the same.
    const spelling = name.normalize();
    if (taken.has(spelling))
      problems.push(`${place}: the name ${quoted(name)} is repeated; give each player their own`);
    taken.add(spelling);
  }
  throwProblems(problems);
}

function validatePlayers({ value: names, place }: Located<readonly Located<string>[]>): string[] {
  checkPlayerCount({ value: names.length, place });
  checkNames(names);
  return names.map(({ value }) => value);
}

/** Some programs write each player's start cell after the name, but "Player 1" is a name too. */
export function playersOfInput(players: Located<readonly Located<string>[]>): string[] {
  const names = validatePlayers(players);

  const [number, ...others] = new Set(names.map((name) => /[\s,;:](\d+)$/.exec(name)?.[1]));
  if (number !== undefined && others.length === 0) {
    printNotes([`every name ends in ${number}, which was read as part of the name, and not as a start cell`]);
  }
  return names;
}

export function playersOfFlag(flag: string): string[] {
  const place = "--players";
  return validatePlayers({ value: flag.split(",").map((name) => ({ value: name.trim(), place })), place });
}
