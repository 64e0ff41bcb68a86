import { isUtf8 } from "node:buffer";
import { UsageError } from "../usage-error.js";

/** A file's text, in whichever encoding an editor saved it, without a byte-order mark. */
export function decodeText(bytes: Uint8Array): { text: string; notes: string[] } {
  const encoding = encodingOf(bytes);
  const text = new TextDecoder(encoding).decode(bytes);
  if (text.includes("\0")) throw new UsageError("the input isn't text; save it as plain text in UTF-8");

  const isGuess = encoding === "windows-1252";
  return { text, notes: isGuess ? ["the input isn't UTF-8, so it was read as Windows-1252"] : [] };
}

function encodingOf(bytes: Uint8Array): string {
  const [first, second] = bytes;
  if (first === 0xff && second === 0xfe) return "utf-16le";
  if (first === 0xfe && second === 0xff) return "utf-16be";

  // Without a mark, UTF-16 shows by the zero half of each digit and Latin letter.
  const isMostlyZero = (half: number) =>
    bytes.filter((byte, index) => byte === 0 && index % 2 === half).length > bytes.length / 4;
  if (isMostlyZero(1)) return "utf-16le";
  if (isMostlyZero(0)) return "utf-16be";

  return isUtf8(bytes) ? "utf-8" : "windows-1252";
}
