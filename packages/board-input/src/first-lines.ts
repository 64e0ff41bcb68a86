// What may stand above a board's lists.
import { errorAt, type Fixes, quoted } from "./input.js";
import { headingOf, isPair, type Line, readJump } from "./text-line.js";

const SIZE_LINE = /^(?:board )?(?:size|cells)\W*(\d+)$|^(\d+) (?:cells|squares)$/i;
const DATE = /\b(20[2-9]\d(-\d\d-\d\d)?|\d\d?[./]\d\d?[./]20\d\d)\b([ T]\d\d:\d\d(:\d\d)?)?/g;
const FORMS = 'give JSON, YAML, CSV, or text with a pair of cells such as "88 16" on each line';

/** A title is skipped, so it may hold no number but a date: any other could be a size or a mistyped jump. */
export function checkTitle({ value, place }: Line, fixes: Fixes): void {
  const size = SIZE_LINE.exec(value)?.slice(1).join("");
  if (size)
    throw errorAt(place, `this gives the board's size; remove it and ${fixes.giveSize(Number(size))}`);

  if (/\p{Nd}/u.test(value.replace(DATE, "")))
    throw errorAt(place, `can't read ${quoted(value)}; ${FORMS}, and put # before a title that has a number`);
}

export function withoutTitle(lines: readonly Line[], fixes: Fixes): readonly Line[] {
  for (const [index, line] of lines.entries()) {
    if (headingOf(line) || isPair(line) || !/\p{L}/u.test(line.value)) return lines.slice(index);
    checkTitle(line, fixes);
  }

  const { value = "", place = "" } = lines[0] ?? {};
  throw errorAt(place, `expected a board, but found ${value ? quoted(value) : "nothing"}; ${FORMS}`);
}

/** Programs' inputs often begin with two counts, a size and a count, or the board's sides. */
export function checkFirstPair([first, ...rest]: readonly Line[], fixes: Fixes): void {
  if (!first || !/^\d+[\s,;]+\d+$/.test(first.value) || !rest.every(isPair)) return;

  const { from, to, place } = readJump(first, undefined);
  if (from === to)
    throw errorAt(place, `if these are the board's sides, remove them and ${fixes.giveSize(from * to)}`);

  const fix = `if it is a jump, write "${to > from ? "ladder" : "snake"} ${from} ${to}"`;
  if (from + to === rest.length)
    throw errorAt(place, `this may count the lines below; if so, remove it; ${fix}`);
  if (to === rest.length && from > highestCell(rest))
    throw errorAt(
      place,
      `this may be a size and a count; if so, remove it and ${fixes.giveSize(from)}; ${fix}`,
    );
}

export function highestCell(lines: readonly Line[]): number {
  const jumps = lines.filter(isPair).map((line) => readJump(line, undefined));
  return jumps.reduce((cell, { from, to }) => Math.max(cell, from, to), 1);
}
