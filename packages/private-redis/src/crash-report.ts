// Says why the private Redis has stopped, and what to do if its data is damaged. It changes nothing by itself.

import { closeSync, existsSync, openSync, readFileSync, readSync, statfsSync, statSync } from "node:fs";
import { join } from "node:path";
import { quote } from "./programs.js";

const QUOTED_LOG_LINES = 5;
const CHUNK_BYTES = 65_536;
const FULL_DISK_BYTES = 1024 * 1024;

const DATA_FOLDER = "appendonlydir";
const MANIFEST = "appendonly.aof.manifest";
const DAMAGED_FILE = /Bad file format reading the append only file (?:\S*\/)?([\w.]+\.(?:aof|rdb))/;

export function crashReport(folder: string, logFile: string): Error {
  const log = readFileSync(logFile, "utf8");
  const damagedName = DAMAGED_FILE.exec(log)?.[1];

  return new Error(
    [
      `the private Redis has stopped. Its log, ${logFile}, ends:`,
      ...log.trimEnd().split("\n").slice(-QUOTED_LOG_LINES),
      ...(damagedName ? ["", ...repairAdvice(join(folder, DATA_FOLDER), damagedName)] : []),
      ...(isDiskFull(folder)
        ? ["", `The disk that holds ${folder} is full. Make room, and start again.`]
        : []),
    ].join("\n"),
  );
}

/** Redis can't say so itself, since its log is on the same disk. */
function isDiskFull(folder: string): boolean {
  const { bavail, bsize } = statfsSync(folder);
  return bavail * bsize < FULL_DISK_BYTES;
}

function repairAdvice(dataFolder: string, name: string): string[] {
  const file = join(dataFolder, name);
  // Only the newest file may be cut: Redis would load the later ones as if nothing were missing.
  const { size, dataBytes } = name === newestFile(dataFolder) ? measure(file) : { size: 0, dataBytes: 0 };

  if (dataBytes === size) {
    return [
      `Redis's data is damaged, in ${name}. Ladders hasn't changed it.`,
      "`redis-check-aof --fix` would drop every write after the damage, and those may be moves and prizes.",
      `Keep a copy of ${dataFolder}, and restore a backup as docs/recovery.md describes.`,
    ];
  }

  const copy = `${dataFolder}-damaged-${Date.now()}`;
  return [
    `Redis's data ends in ${size - dataBytes} zero bytes, as a power cut leaves a write that was under way.`,
    "Nobody was told of such a write, unless the disk has lost what it had confirmed. Ladders hasn't changed the data.",
    "To keep a copy and cut off the zeros, run:",
    "",
    // Not every system has `truncate` or `redis-check-aof`. `mkdir` fails a second run, which would cut off new writes.
    `  mkdir ${quote(copy)} && cp ${quote(dataFolder)}/* ${quote(copy)} && dd if=/dev/null of=${quote(file)} bs=1 seek=${dataBytes}`,
    "",
    "Then start again. Redis drops a last write that is incomplete, and `ladders audit` checks the books.",
  ];
}

function newestFile(dataFolder: string): string | undefined {
  const manifest = join(dataFolder, MANIFEST);
  if (!existsSync(manifest)) return undefined;

  return readFileSync(manifest, "utf8")
    .match(/(?<=^file )\S+/gm)
    ?.at(-1);
}

/** A file's size, and its size without the zeros at its end. */
function measure(file: string): { size: number; dataBytes: number } {
  const { size } = statSync(file);
  const descriptor = openSync(file, "r");

  try {
    for (let end = size; end > 0; end -= CHUNK_BYTES) {
      const chunk = Buffer.alloc(Math.min(end, CHUNK_BYTES));
      const start = end - chunk.length;
      readSync(descriptor, chunk, { position: start });

      const last = chunk.findLastIndex((byte) => byte !== 0);
      if (last >= 0) return { size, dataBytes: start + last + 1 };
    }
    return { size, dataBytes: 0 };
  } finally {
    closeSync(descriptor);
  }
}
