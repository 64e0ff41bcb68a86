import { hasControlCharacter } from "@ladders/rules";

/** Somebody's text with every control character replaced, so that it can't steer the terminal. */
export function printable(text: string): string {
  return [...text].map((character) => (hasControlCharacter(character) ? "\ufffd" : character)).join("");
}
