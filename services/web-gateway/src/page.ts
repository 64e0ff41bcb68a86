import { createHash } from "node:crypto";
import { existsSync } from "node:fs";
import { readdir, readFile } from "node:fs/promises";
import type { IncomingMessage, ServerResponse } from "node:http";
import { extname, join, relative, sep } from "node:path";
import { brotliCompressSync, constants, gzipSync } from "node:zlib";
import { sendText } from "@ladders/service-kit";
import Negotiator from "negotiator";

const CONTENT_TYPES: Readonly<Record<string, string>> = {
  ".css": "text/css; charset=utf-8",
  ".html": "text/html; charset=utf-8",
  ".js": "text/javascript; charset=utf-8",
  ".svg": "image/svg+xml",
};

// The top quality would add most of a second to every start, for a few percent.
const BROTLI_OPTIONS = { params: { [constants.BROTLI_PARAM_QUALITY]: 6 } };

// Smallest first.
const ENCODINGS = ["br", "gzip", "identity"] as const;
type Encoding = (typeof ENCODINGS)[number];

const SECURITY_HEADERS = {
  "content-security-policy": [
    "default-src 'none'",
    "script-src 'self'",
    "style-src 'self'",
    "img-src 'self'",
    "connect-src 'self'",
    "base-uri 'none'",
    "form-action 'none'",
    "frame-ancestors 'none'",
  ].join("; "),
  "referrer-policy": "no-referrer",
};

interface PageFile {
  readonly contentType: string;
  readonly etag: string;
  readonly bodies: Readonly<Record<Encoding, Buffer>>;
}

/** Files by their URL's path. Requests only ever look in this map, so none can reach the disk. */
type Page = ReadonlyMap<string, PageFile>;

/** Reads the built page into memory. It is empty if the folder is missing. */
export async function loadPage(folder: string, signInUrl: string): Promise<Page> {
  const page = new Map<string, PageFile>();
  if (!existsSync(folder)) return page;

  for (const entry of await readdir(folder, { recursive: true, withFileTypes: true })) {
    if (!entry.isFile()) continue;

    const file = join(entry.parentPath, entry.name);
    const path = `/${relative(folder, file).replaceAll(sep, "/")}`;
    const content = await readFile(file);

    if (path === "/index.html") page.set("/", prepare(file, withSignInUrl(content, signInUrl)));
    else page.set(path, prepare(file, content));
  }
  return page;
}

/** The policy allows no inline script, so the page reads the URL from a tag. Percent-encoded, it can't end the tag. */
function withSignInUrl(html: Buffer, signInUrl: string): Buffer {
  const tag = (url: string) => `<meta name="sign-in-url" content="${encodeURIComponent(url)}"`;
  return Buffer.from(String(html).replace(tag(""), tag(signInUrl)));
}

function prepare(file: string, content: Buffer): PageFile {
  return {
    contentType: CONTENT_TYPES[extname(file)] ?? "application/octet-stream",
    // Weak, since the three encodings share it.
    etag: `W/"${createHash("sha256").update(content).digest("base64url").slice(0, 22)}"`,
    bodies: { br: brotliCompressSync(content, BROTLI_OPTIONS), gzip: gzipSync(content), identity: content },
  };
}

export function servePage(
  page: Page,
  path: string,
  request: IncomingMessage,
  response: ServerResponse,
): void {
  const file = page.get(path);
  if (!file) {
    const hint = page.size > 0 ? "The page is at /." : "The page hasn't been built: run `npm run build`.";
    sendText(response, 404, `Not found. ${hint}`);
    return;
  }

  response.appendHeader("vary", "accept-encoding");
  response.setHeader("etag", file.etag);
  // The build names every asset after a hash of its content.
  response.setHeader(
    "cache-control",
    path.startsWith("/assets/") ? "max-age=31536000, immutable" : "no-cache",
  );

  if (request.headers["if-none-match"]?.includes(file.etag)) {
    response.writeHead(304, SECURITY_HEADERS).end();
    return;
  }

  const accepted = new Negotiator(request).encodings(ENCODINGS);
  const encoding = ENCODINGS.find((each) => accepted.includes(each)) ?? "identity";
  const body = file.bodies[encoding];
  if (encoding !== "identity") response.setHeader("content-encoding", encoding);
  response
    .writeHead(200, { ...SECURITY_HEADERS, "content-type": file.contentType, "content-length": body.length })
    .end(body);
}
