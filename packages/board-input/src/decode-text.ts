import { legacyHookDecode } from "@exodus/bytes/encoding-lite.js";
import { errorAt, InputError } from "./input.js";

/** A file's text, as the web decodes it: UTF-8, or UTF-16 with a byte-order mark. */
export function decodeText(bytes: Uint8Array, name: string): string {
  const text = legacyHookDecode(bytes);
  if (text.includes("\0")) throw new InputError(`${name} isn't text; save it as plain text in UTF-8`);
  return text;
}

/** Refuses a text in which the decoder met bytes that it couldn't read. */
export function checkDecoded(text: string, name: string): void {
  const line = text.split("\n").findIndex((line) => line.includes("\ufffd")) + 1;
  if (line > 0) throw errorAt(`${name} line ${line}`, "this isn't UTF-8; save the file as UTF-8");
}

/** Refuses a file that is too long. `noun` says what it should hold. */
export function checkLength(bytes: number, maxBytes: number, name: string, noun: string): void {
  if (bytes > maxBytes) throw new InputError(`${name} is over ${maxBytes / 1e6} MB, which no ${noun} needs`);
}

/** Copying from a web page brings code fences and no-break spaces. One between two words is the writer's own. */
export function cleanText(text: string): string {
  return text
    .replace(/\r\n?/g, "\n")
    .replace(/^ *```\w*/gm, "")
    .replace(/(?<![^\s:,[{-])\u00a0|\u00a0(?![^\s#\]}])/g, " ");
}
