import { DICE_SEED_BYTES } from "@ladders/rules";

/** In hex, for a board or for dice. */
export function randomSeed(): string {
  const bytes = crypto.getRandomValues(new Uint8Array(DICE_SEED_BYTES));
  return Array.from(bytes, (byte) => byte.toString(16).padStart(2, "0")).join("");
}
