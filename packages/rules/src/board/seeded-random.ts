import { sha256 } from "@noble/hashes/sha2.js";
import { utf8ToBytes } from "@noble/hashes/utils.js";

/** Gives a whole number from 0 up to, but not including, `limit`. */
export type Random = (limit: number) => number;

/**
 * Chris Doty-Humphrey's sfc32, started from the SHA-256 of the seed. It uses 32-bit integers alone, so it runs
 * alike everywhere. Boards depend on it: it must never change. Dice don't, as it keeps no secret.
 */
export function seededRandom(seed: string): Random {
  const digest = new DataView(sha256(utf8ToBytes(seed)).buffer);
  let a = digest.getInt32(0);
  let b = digest.getInt32(4);
  let c = digest.getInt32(8);
  let counter = digest.getInt32(12);

  return (limit) => {
    const output = (a + b + counter) | 0;
    counter = (counter + 1) | 0;
    a = b ^ (b >>> 9);
    b = (c + (c << 3)) | 0;
    c = (((c << 21) | (c >>> 11)) + output) | 0;
    return (output >>> 0) % limit;
  };
}
