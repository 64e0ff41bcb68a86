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
    shuffle: <Item>(items: readonly Item[]) =>
      items
        .map((item) => ({ item, rank: fraction() }))
        .sort((first, second) => first.rank - second.rank)
        .map(({ item }) => item),
  };
}
