import { createHash } from "node:crypto";
import { existsSync } from "node:fs";
import { readdir, readFile } from "node:fs/promises";
import { extname, join, relative, sep } from "node:path";
import { brotliCompressSync, constants, gzipSync } from "node:zlib";

const CONTENT_TYPES: Readonly<Record<string, string>> = {
  ".css": "text/css; charset=utf-8",
  ".html": "text/html; charset=utf-8",
  ".js": "text/javascript; charset=utf-8",
  ".svg": "image/svg+xml",
};

// The top quality would add most of a second to every start, for a few percent.
const BROTLI_OPTIONS = { params: { [constants.BROTLI_PARAM_QUALITY]: 6 } };

export interface PageFile {
  readonly contentType: string;
  readonly etag: string;
  readonly bodies: { readonly br: Buffer; readonly gzip: Buffer; readonly identity: Buffer };
}

/** Files by their URL's path. Requests only ever look in this map, so none can reach the disk. */
export type Page = ReadonlyMap<string, PageFile>;

/** Reads the built page into memory. It is empty if the folder is missing. */
export async function loadPage(folder: string): Promise<Page> {
  const page = new Map<string, PageFile>();
  if (!existsSync(folder)) return page;

  for (const entry of await readdir(folder, { recursive: true, withFileTypes: true })) {
    if (!entry.isFile()) continue;

    const file = join(entry.parentPath, entry.name);
    const path = `/${relative(folder, file).replaceAll(sep, "/")}`;
    page.set(path === "/index.html" ? "/" : path, prepare(file, await readFile(file)));
  }
  return page;
}

function prepare(file: string, content: Buffer): PageFile {
  return {
    contentType: CONTENT_TYPES[extname(file)] ?? "application/octet-stream",
    // Weak, since the three encodings share it.
    etag: `W/"${createHash("sha256").update(content).digest("base64url").slice(0, 22)}"`,
    bodies: { br: brotliCompressSync(content, BROTLI_OPTIONS), gzip: gzipSync(content), identity: content },
  };
}
