import { readFileSync } from "node:fs";

/**
 * A record as release 1.0 writes it, which every later release must verify. Ada and Ben start, Cleo joins late
 * (event 9) and is evicted (14), and Ben wins in 8 moves (24), is declared the winner (25) and is paid (26).
 */
export const SAMPLE_RECORD = readFileSync(
  new URL("../../../fixtures/record-version-1.json", import.meta.url),
  "utf8",
);
