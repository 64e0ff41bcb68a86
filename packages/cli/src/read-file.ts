import { isUtf8 } from "node:buffer";
import { closeSync, openSync, readSync } from "node:fs";
import { UsageError } from "./usage-error.js";

const CHUNK_BYTES = 65_536;

/** Whether the input would be typed by a person. */
export function isInteractive(file: string | undefined): boolean {
  return isStdin(file) && process.stdin.isTTY;
}

/** All of a file or stdin. `noun` says what it should hold. */
export async function readBytes(
  file: string | undefined,
  maxBytes: number,
  noun: string,
): Promise<Uint8Array> {
  const chunks: Buffer[] = [];
  let length = 0;

  try {
    for await (const chunk of isStdin(file) ? process.stdin : chunksOf(file)) {
      chunks.push(chunk);
      length += chunk.length;
      if (length > maxBytes) break;
    }
  } catch (error) {
    throw new UsageError(`can't read ${isStdin(file) ? "stdin" : file}: ${fileProblem(error)}`);
  }

  if (length > maxBytes)
    throw new UsageError(
      `the input is over ${maxBytes / 1_000_000} MB, which no ${noun} needs; check the file`,
    );
  return Buffer.concat(chunks);
}

/** A stream would take longer to set up than a board takes to solve. */
function* chunksOf(file: string): Generator<Buffer> {
  const descriptor = openSync(file, "r");
  const buffer = Buffer.alloc(CHUNK_BYTES);

  try {
    for (let length = readSync(descriptor, buffer); length > 0; length = readSync(descriptor, buffer)) {
      yield Buffer.from(buffer.subarray(0, length));
    }
  } finally {
    closeSync(descriptor);
  }
}

/** The cause in a file system error, without its code and call. */
export function fileProblem(error: unknown): string {
  const { message } = error as Error;
  return /^[A-Z]+: ([^,]+)/.exec(message)?.[1] ?? message;
}

function isStdin(file: string | undefined): file is undefined | "-" {
  return file === undefined || file === "-";
}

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
