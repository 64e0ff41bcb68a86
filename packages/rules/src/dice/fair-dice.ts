import { hmac } from "@noble/hashes/hmac.js";
import { sha256 } from "@noble/hashes/sha2.js";
import { bytesToHex, hexToBytes, utf8ToBytes } from "@noble/hashes/utils.js";
import type { MoveRules } from "../board/move-rules.js";

export const DICE_SEED_BYTES = 32;

/** All that a roll depends on, apart from the seed: not the time, the order of calls or a retry. */
export interface DiceDraw {
  readonly playerId: string;
  readonly moveNumber: number;
  readonly clientSeed: string;
}

export type DiceShape = Pick<MoveRules, "diceCount" | "diceFaces">;

/** The SHA-256 of a seed, published before the game so that the seed can't be swapped. Both are hex. */
export function diceCommitment(diceSeed: string): string {
  return bytesToHex(sha256(hexToBytes(diceSeed)));
}

/** The dice of a game with this seed (hex): a function from a player's move to the value of each die. */
export function fairDice(
  diceSeed: string,
  { diceCount, diceFaces }: DiceShape,
): (draw: DiceDraw) => number[] {
  const keyed = hmac.create(sha256, hexToBytes(diceSeed));
  // Bytes from here up would favour the low faces.
  const firstSkippedByte = 256 - (256 % diceFaces);

  return ({ playerId, moveNumber, clientSeed }) => {
    const dice: number[] = [];
    for (let block = 0; ; block++) {
      const message = utf8ToBytes(`${playerId}:${moveNumber}:${block}:${clientSeed}`);
      for (const byte of keyed.clone().update(message).digest()) {
        if (byte < firstSkippedByte) dice.push((byte % diceFaces) + 1);
        if (dice.length === diceCount) return dice;
      }
    }
  };
}
