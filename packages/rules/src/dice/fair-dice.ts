import { hmac } from "@noble/hashes/hmac.js";
import { sha256 } from "@noble/hashes/sha2.js";
import { bytesToHex, hexToBytes } from "@noble/hashes/utils.js";
import type { MoveRules } from "../board/move-rules.js";

export const DICE_SEED_BYTES = 32;

/** All that a roll depends on, apart from the seed: not the time, the order of calls or a retry. */
export interface DiceDraw {
  readonly playerId: string;
  readonly moveNumber: number;
  readonly clientSeed: string;
  /** Which throw of the move this is. Default 0, the first. */
  readonly throwIndex?: number;
}

export type DiceShape = Pick<MoveRules, "diceCount" | "diceFaces">;

/** The SHA-256 of a seed, published before the game so that the seed can't be swapped. Both are hex. */
export function diceCommitment(diceSeed: string): string {
  return bytesToHex(sha256(hexToBytes(diceSeed)));
}

/** The dice of a game with this seed (hex): a function from a player's throw to the value of each die. */
export function fairDice(
  diceSeed: string,
  { diceCount, diceFaces }: DiceShape,
): (draw: DiceDraw) => number[] {
  const keyed = hmac.create(sha256, hexToBytes(diceSeed));
  // Bytes from here up would favour the low faces.
  const firstSkippedByte = 256 - (256 % diceFaces);

  return ({ playerId, moveNumber, clientSeed, throwIndex = 0 }) => {
    // The throws of a move read on in the same bytes.
    const earlierDice = throwIndex * diceCount;
    const dice: number[] = [];
    for (let block = 0; ; block++) {
      for (const byte of sign(keyed, `${playerId}:${moveNumber}:${block}:${clientSeed}`)) {
        if (byte < firstSkippedByte) dice.push((byte % diceFaces) + 1);
        if (dice.length === earlierDice + diceCount) return dice.slice(earlierDice);
      }
    }
  };
}

// Reused, since allocating them for each roll takes nearly as long as hashing. That is why `sign` calls
// `_cloneInto`, which is part of noble's typed `Hash` interface, rather than `clone`.
const encoder = new TextEncoder();
const workspace = hmac.create(sha256, new Uint8Array(DICE_SEED_BYTES));
const digest = new Uint8Array(new ArrayBuffer(sha256.outputLen));
let messageBytes = new Uint8Array(0);

/** The HMAC of a message, which is valid until the next call. */
function sign(keyed: typeof workspace, message: string): Uint8Array {
  const maxBytes = 3 * message.length;
  if (messageBytes.length < maxBytes) messageBytes = new Uint8Array(maxBytes);

  const { written } = encoder.encodeInto(message, messageBytes);
  keyed._cloneInto(workspace).update(messageBytes.subarray(0, written)).digestInto(digest);
  return digest;
}
