/** What is written on a seat's piece: its name's initial, and a second character where another name has the same. */
export function initialsAt(names: readonly string[], seatIndex: number): string {
  const starts = names.map((name) => name.match(/[\p{L}\p{N}]/gu) ?? []);
  const startOf = ([first = "", second = ""]: readonly string[], length: 1 | 2) =>
    first.toUpperCase() + (length === 2 ? second.toLowerCase() : "");

  const own = starts[seatIndex] ?? [];
  const isShared = (length: 1 | 2) =>
    starts.some((other, index) => index !== seatIndex && startOf(other, length) === startOf(own, length));

  if (own.length === 0 || !isShared(1)) return startOf(own, 1);
  return isShared(2) ? startOf(own, 1) + (seatIndex + 1) : startOf(own, 2);
}
