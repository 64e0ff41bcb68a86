const LIST = new Intl.ListFormat("en-GB");

/** "Ada, Ben and Cleo" */
export function listOf(items: readonly string[]): string {
  return LIST.format(items);
}

/** "1 move", "2 moves" */
export function countOf(count: number, noun: string): string {
  return `${count} ${noun}${count === 1 ? "" : "s"}`;
}

/** Gives a phrase its capital and its full stop. */
export function asSentence(phrase: string): string {
  const capitalised = phrase.charAt(0).toUpperCase() + phrase.slice(1);
  return /[.!?]$/.test(capitalised) ? capitalised : `${capitalised}.`;
}
