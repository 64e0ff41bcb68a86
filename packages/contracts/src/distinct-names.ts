interface Named {
  readonly playerId: string;
  readonly name: string;
}

/**
 * Each player's name, by their id. Names that read alike are numbered in order of seating: "Dana (1)", "Dana (2)".
 * So is "You", which is what a screen calls its own player.
 */
export function distinctNames(players: readonly Named[]): Map<string, string> {
  const readings = ["you", ...players.map(({ name }) => readingOf(name))];
  const taken = new Set(readings);

  function numbered(name: string): string {
    let number = 1;
    while (taken.has(readingOf(`${name} (${number})`))) number++;

    taken.add(readingOf(`${name} (${number})`));
    return `${name} (${number})`;
  }

  const isShared = (name: string) => readings.filter((reading) => reading === readingOf(name)).length > 1;
  return new Map(players.map(({ playerId, name }) => [playerId, isShared(name) ? numbered(name) : name]));
}

/** What is left of a name without the differences that a reader would miss. */
function readingOf(name: string): string {
  const visible = name.normalize("NFKC").replace(/\p{Default_Ignorable_Code_Point}/gu, "");
  return visible.trim().replace(/\s+/g, " ").toLowerCase();
}
