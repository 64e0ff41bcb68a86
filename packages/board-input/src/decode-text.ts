// Node 20's own decoder reads Windows-1252 as Latin-1, which makes a control character of the ’ in O’Neil.
import { getBOMEncoding, TextDecoder } from "@exodus/bytes/encoding-lite.js";
import { InputError } from "./input.js";

/** A file's text, in whichever encoding an editor saved it, with a note if that was a guess. */
export function decodeText(bytes: Uint8Array, name: string): { text: string; notes: string[] } {
  const encoding = encodingOf(bytes);
  const text = new TextDecoder(encoding).decode(bytes);
  if (text.includes("\0")) throw new InputError(`${name} isn't text; save it as plain text in UTF-8`);

  const isGuess = encoding === "windows-1252";
  return { text, notes: isGuess ? [`${name} isn't UTF-8, so it was read as Windows-1252`] : [] };
}

/** Refuses a file that is too long. `noun` says what it should hold. */
export function checkLength(bytes: number, maxBytes: number, name: string, noun: string): void {
  if (bytes > maxBytes) throw new InputError(`${name} is over ${maxBytes / 1e6} MB, which no ${noun} needs`);
}

/** A board has too few letters for a statistical detector: those take "Åsa" and "Ñuño" for Shift JIS or Big5. */
function encodingOf(bytes: Uint8Array): string {
  const marked = getBOMEncoding(bytes);
  if (marked && marked !== "utf-8") return marked;

  // Without a mark, UTF-16 shows by the zero half of each digit and Latin letter.
  const isMostlyZero = (half: number) =>
    bytes.filter((byte, index) => byte === 0 && index % 2 === half).length > bytes.length / 4;
  if (isMostlyZero(1)) return "utf-16le";
  if (isMostlyZero(0)) return "utf-16be";

  return isUtf8(bytes) ? "utf-8" : "windows-1252";
}

function isUtf8(bytes: Uint8Array): boolean {
  try {
    new TextDecoder("utf-8", { fatal: true }).decode(bytes);
    return true;
  } catch {
    return false;
  }
}
