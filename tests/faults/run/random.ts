import { createHash } from "node:crypto";

export type Random = ReturnType<typeof seededRandom>;

/** Each label gives its own sequence, so what one game or fault draws doesn't depend on the others' timing. */
export function seededRandom(seed: string, label: string) {
  let draws = 0;
  const fraction = () =>
    createHash("sha256").update(`${seed}/${label}/${draws++}`).digest().readUInt32BE() / 2 ** 32;
  const between = (least: number, most: number) => least + Math.floor(fraction() * (most - least + 1));

  return {
    between,
    chance: (probability: number) => fraction() < probability,
    pick: <Item>(items: readonly Item[]) => items[between(0, items.length - 1)],
    /** Some of the items, or all, in a random order. */
    shuffle<Item>(items: readonly Item[], count = items.length): Item[] {
      const rest = [...items];
      return Array.from({ length: count }, () => rest.splice(between(0, rest.length - 1), 1)[0]);
    },
  };
}
