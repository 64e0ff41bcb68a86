// Reading a file that the user names, or stdin for "-".
import { isUtf8 } from "node:buffer";
import { createReadStream } from "node:fs";
import { getSystemErrorMap } from "node:util";
import { checkDecoded, checkLength, decodeText } from "@ladders/board-input";
import { UsageError } from "./usage-error.js";

/** A file's text. `noun` says what it should hold. */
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

  const bytes = Buffer.concat(chunks);
  const text = decodeText(bytes, name);

  // A name in a record or an export may really hold the character that stands for unreadable bytes.
  if (!isUtf8(bytes)) checkDecoded(text, name);
  return text;
}

/** The cause in a file system error, without its code and call. */
export function fileProblem(error: unknown): string {
  const { errno = 0, message } = error as NodeJS.ErrnoException;
  return getSystemErrorMap().get(errno)?.[1] ?? message;
}
