import { MIN_PLAYERS, nameFault } from "@ladders/rules";
import { faultAt, type Located, quoted, refuseFaults } from "../board-input/input.js";

const MAX_PLAYERS = 100;

export function checkPlayerCount({ value: count, place }: Located<number>): void {
  if (count < MIN_PLAYERS || count > MAX_PLAYERS) {
    throw faultAt(
      place,
      `a game takes ${MIN_PLAYERS} to ${MAX_PLAYERS} players, not ${count}; change their number`,
    );
  }
}

export function checkNames(names: readonly Located<string>[]): void {
  const taken = new Set<string>();
  const faults: string[] = [];

  for (const { value: name, place } of names) {
    const fault = nameFault(name);
    if (fault) faults.push(`${place}: a name ${fault}; change ${quoted(name)}`);

    // An accent can be encoded in two ways that look the same.
    const spelling = name.normalize();
    if (taken.has(spelling))
      faults.push(`${place}: the name ${quoted(name)} is repeated; give each player their own`);
    taken.add(spelling);
  }
  refuseFaults(faults);
}

export function checkedPlayers({ value: names, place }: Located<readonly Located<string>[]>): string[] {
  checkPlayerCount({ value: names.length, place });
  checkNames(names);
  return names.map(({ value }) => value);
}

export function playersOfFlag(flag: string): string[] {
  const place = "--players";
  return checkedPlayers({ value: flag.split(",").map((name) => ({ value: name.trim(), place })), place });
}
