// Reading a file that the user names, or stdin for "-".
import { createReadStream } from "node:fs";
import { getSystemErrorMap } from "node:util";
import { checkLength, decodeText } from "@ladders/board-input";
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
  checkLength(length, maxBytes, name, noun);

  const { text, notes } = decodeText(Buffer.concat(chunks), name);
  printNotes(notes);
  return text;
}

/** The cause in a file system error, without its code and call. */
export function fileProblem(error: unknown): string {
  const { errno = 0, message } = error as NodeJS.ErrnoException;
  return getSystemErrorMap().get(errno)?.[1] ?? message;
}
