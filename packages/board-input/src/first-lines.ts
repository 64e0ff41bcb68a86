// What may stand above a board's lists.
import { errorAt, type Fixes, quoted } from "./input.js";
import { headingOf, isPair, type Line, readJump } from "./text-line.js";

const DATE = /\b(20[2-9]\d(-\d\d-\d\d)?|\d\d?[./]\d\d?[./]20\d\d)\b([ T]\d\d:\d\d(:\d\d)?)?/g;
const FORMS = 'give JSON, YAML, CSV, or text with a pair of cells such as "88 16" on each line';

/** A title is skipped, so it may hold no number but a date: any other could be a size or a mistyped jump. */
export function checkTitle({ value, place }: Line, { size }: Fixes): void {
  if (!/\p{Nd}/u.test(value.replace(DATE, ""))) return;
  throw errorAt(place, `can't read ${quoted(value)}; ${FORMS}; put # before a title with a number; ${size}`);
}

export function withoutTitle(lines: readonly Line[], fixes: Fixes): readonly Line[] {
  for (const [index, line] of lines.entries()) {
    if (headingOf(line) || isPair(line) || !/\p{L}/u.test(line.value)) return lines.slice(index);
    checkTitle(line, fixes);
  }
  throw errorAt(lines[0]?.place ?? "", `expected a board; ${FORMS}`);
}

/** Programs' inputs often begin with the board's sides, two counts, or a size and a count. Each looks like a jump. */
export function checkFirstPair([first, ...rest]: readonly Line[], { size }: Fixes): void {
  if (!first || !/^\d+[\s,;]+\d+$/.test(first.value) || !rest.every(isPair)) return;

  const { from, to, place } = readJump(first);
  const mayBeSize = rest.map((line) => readJump(line)).every((jump) => Math.max(jump.from, jump.to) <= from);
  if (from !== to && from + to !== rest.length && !(mayBeSize && to === rest.length)) return;

  const asJump = `if it is a jump, write "${to > from ? "ladder" : "snake"} ${from} ${to}"`;
  throw errorAt(place, `this may be a size or count the lines below; if so, remove it; ${size}; ${asJump}`);
}
