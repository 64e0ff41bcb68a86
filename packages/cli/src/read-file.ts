// Reading a file that the user names, or stdin for "-".
import { isUtf8 } from "node:buffer";
import { createReadStream } from "node:fs";
import { getSystemErrorMap } from "node:util";
// Node 20's own decoder reads Windows-1252 as Latin-1, which makes a control character of the ’ in O’Neil.
import { getBOMEncoding, TextDecoder } from "@exodus/bytes/encoding-lite.js";
import { printNotes } from "./text.js";
import { UsageError } from "./usage-error.js";

/** A file's text, in whichever encoding an editor saved it. `noun` says what it should hold. */
export async function readText(file: string, maxBytes: number, noun: string): Promise<string> {
  const name = file === "-" ? "the input" : file;
  const chunks: Buffer[] = [];
  let length = 0;

  try {
    for await (const chunk of file === "-" ? process.stdin : createReadStream(file)) {
      chunks.push(chunk);
      length += chunk.length;
      if (length > maxBytes) break;
    }
  } catch (error) {
    throw new UsageError(`can't read ${name}: ${fileProblem(error)}`);
  }
  if (length > maxBytes) throw new UsageError(`${name} is over ${maxBytes / 1e6} MB, which no ${noun} needs`);

  const bytes = Buffer.concat(chunks);
  const encoding = encodingOf(bytes);
  const text = new TextDecoder(encoding).decode(bytes);
  if (text.includes("\0")) throw new UsageError(`${name} isn't text; save it as plain text in UTF-8`);

  if (encoding === "windows-1252") printNotes([`${name} isn't UTF-8, so it was read as Windows-1252`]);
  return text;
}

/** The cause in a file system error, without its code and call. */
export function fileProblem(error: unknown): string {
  const { errno = 0, message } = error as NodeJS.ErrnoException;
  return getSystemErrorMap().get(errno)?.[1] ?? message;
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
