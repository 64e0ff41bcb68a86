const LIST = new Intl.ListFormat("en-GB");
const TIME = new Intl.DateTimeFormat(undefined, { dateStyle: "medium", timeStyle: "short" });

/** "Ada, Ben and Cleo" */
export function listOf(items: readonly string[]): string {
  return LIST.format(items);
}

/** "1 move", "2 moves" */
export function countOf(count: number, noun: string, plural = `${noun}s`): string {
  return `${count} ${count === 1 ? noun : plural}`;
}

/** A date and time, as this device writes them, in its time zone. */
export function formatTime(time: Date | undefined): string {
  return TIME.format(time);
}

/** Gives a phrase its capital and its full stop. */
export function asSentence(phrase: string): string {
  const capitalised = phrase.charAt(0).toUpperCase() + phrase.slice(1);
  return /[.!?]$/.test(capitalised) ? capitalised : `${capitalised}.`;
}
