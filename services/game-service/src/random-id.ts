import { randomBytes } from "node:crypto";

// Lower case with no look-alikes, so that an id survives being read aloud, and never looks like a flag.
const ALPHABET = "0123456789abcdefghjkmnpqrstvwxyz";

/** 80 random bits: too many to guess an unlisted game, or ever to repeat. */
export function randomId(): string {
  return Array.from(randomBytes(16), (byte) => ALPHABET[byte % ALPHABET.length]).join("");
}
