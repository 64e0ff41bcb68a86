import { randomUUID } from "node:crypto";
import { mkdirSync, rmSync, writeFileSync } from "node:fs";
import { dirname } from "node:path";

/** Writes a file that only this user can read. It appears whole or not at all, when `move` links or renames its draft. */
export function writePrivateFile(
  file: string,
  text: string,
  move: (draft: string, file: string) => void,
): void {
  const draft = `${file}.${randomUUID()}`;
  mkdirSync(dirname(file), { recursive: true, mode: 0o700 });
  writeFileSync(draft, text, { mode: 0o600, flush: true });

  try {
    move(draft, file);
  } finally {
    rmSync(draft, { force: true });
  }
}
