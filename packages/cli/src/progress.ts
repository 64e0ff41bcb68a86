import { clearLine, cursorTo } from "node:readline";
import { formatCount } from "@ladders/back-office/counts";

/** Shows how far a long command has come, on one line that is written over. Only a terminal gets it. */
export function showProgress(doing: string, done: number, total: number): void {
  const percent = Math.floor((100 * done) / Math.max(done, total, 1));
  writeOver(`${doing}: ${percent}% of ${formatCount(total)}`);
}

/** Call it before printing anything else. */
export function clearProgress(): void {
  writeOver("");
}

function writeOver(line: string): void {
  if (!process.stderr.isTTY) return;

  cursorTo(process.stderr, 0);
  clearLine(process.stderr, 0);
  process.stderr.write(line);
}
