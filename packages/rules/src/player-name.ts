export const MAX_NAME_LENGTH = 40;

/** What stands in place of a name that has been erased. */
export const ERASED_NAME = "Erased player";

// Line separators and bidirectional overrides rearrange the text around them, just as control characters do.
const CONTROL_CHARACTER = /[\p{Cc}\p{Cs}\p{Zl}\p{Zp}\u202a-\u202e\u2066-\u2069]/u;

export function hasControlCharacter(text: string): boolean {
  return CONTROL_CHARACTER.test(text);
}

/** What is wrong with a player's name, to follow the word "name"; undefined if nothing is. */
export function nameProblem(name: string): string | undefined {
  if (name.trim() === "" || [...name].length > MAX_NAME_LENGTH) {
    return `must have 1 to ${MAX_NAME_LENGTH} characters, not only spaces`;
  }
  return hasControlCharacter(name) ? "must not hold control characters" : undefined;
}

// An id that is a URL has the @ percent-encoded.
const EMAIL_ADDRESS = /\S ?(@|%40) ?[^\s.@]{1,63}\.\S/;

/** Whether there is an e-mail address anywhere in an id or a name. Other players are never shown one. */
export function holdsEmailAddress(text: string): boolean {
  return EMAIL_ADDRESS.test(text.normalize("NFKC"));
}
