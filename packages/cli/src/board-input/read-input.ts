import { closeSync, openSync, readSync } from "node:fs";
import { UsageError } from "../usage-error.js";
import { decodeText } from "./decode-text.js";
import type { Input } from "./input.js";
import { parseJson } from "./parse-json.js";
import { parseText, type TextNeeds } from "./parse-text.js";

const MAX_INPUT_BYTES = 1_000_000;
const CHUNK_BYTES = 65_536;

// A title may start with a bracket too, as in "[Friday's game]", and JSON may come after a stray line.
const LOOKS_LIKE_JSON = /^\s*(\{|\[\s*[[\]{"\d])|\n\{\s*"/;

/** Whether the input would be typed by a person. */
export function isTyped(file: string | undefined): boolean {
  return isStdin(file) && process.stdin.isTTY;
}

/** Reads a file or stdin, and tells the user of any guess that this took. */
export async function readInput(file: string | undefined, needs: TextNeeds = {}): Promise<Input> {
  const input = parseInput(await readBytes(file), needs);
  for (const note of input.notes) process.stderr.write(`note: ${note}\n`);
  return input;
}

export function parseInput(bytes: Uint8Array, needs: TextNeeds = {}): Input {
  const { text, notes } = decodeText(bytes);
  const input = LOOKS_LIKE_JSON.test(text) ? parseJson(text) : parseText(text, needs);
  return { ...input, notes: [...notes, ...input.notes] };
}

/** All of a file or stdin. `noun` says what it should hold. */
export async function readBytes(
  file: string | undefined,
  maxBytes = MAX_INPUT_BYTES,
  noun = "board",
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
    throw new UsageError(`can't read ${isStdin(file) ? "stdin" : file}: ${fileFault(error)}`);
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
export function fileFault(error: unknown): string {
  const { message } = error as Error;
  return /^[A-Z]+: ([^,]+)/.exec(message)?.[1] ?? message;
}

function isStdin(file: string | undefined): file is undefined | "-" {
  return file === undefined || file === "-";
}
