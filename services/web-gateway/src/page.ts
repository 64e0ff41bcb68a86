import { createHash } from "node:crypto";
import { existsSync } from "node:fs";
import { readdir, readFile } from "node:fs/promises";
import type { IncomingMessage, ServerResponse } from "node:http";
import { extname, join, relative, sep } from "node:path";
import { brotliCompressSync, constants, gzipSync } from "node:zlib";
import { sendText } from "@ladders/service-kit";
import Negotiator from "negotiator";
import type { GatewaySettings } from "./settings.js";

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

const POLICY = [
  "default-src 'none'",
  "script-src 'self'",
  "style-src 'self'",
  // A shop's pictures come through the API.
  "img-src 'self' blob:",
  "connect-src 'self'",
  "base-uri 'none'",
  "form-action 'none'",
];

interface PageFile {
  readonly contentType: string;
  readonly etag: string;
  readonly bodies: Readonly<Record<Encoding, Buffer>>;
}

interface Page {
  /** By their URL's path. Requests only ever look in this map, so none can reach the disk. */
  readonly files: ReadonlyMap<string, PageFile>;
  readonly policy: string;
}

/** Reads the built page into memory. It has no files if the folder is missing. */
export async function loadPage(
  folder: string,
  { signInUrl, frameAncestors }: GatewaySettings,
): Promise<Page> {
  const files = new Map<string, PageFile>();
  const page = { files, policy: [...POLICY, `frame-ancestors ${frameAncestors.join(" ")}`].join("; ") };
  if (!existsSync(folder)) return page;

  for (const entry of await readdir(folder, { recursive: true, withFileTypes: true })) {
    if (!entry.isFile()) continue;

    const file = join(entry.parentPath, entry.name);
    const path = `/${relative(folder, file).replaceAll(sep, "/")}`;
    const content = await readFile(file);

    if (path === "/index.html") files.set("/", prepare(file, withSignInUrl(content, signInUrl)));
    else files.set(path, prepare(file, content));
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
  const file = page.files.get(path);
  if (!file) {
    const hint =
      page.files.size > 0 ? "The page is at /." : "The page hasn't been built: run `npm run build`.";
    sendText(response, 404, `Not found. ${hint}`);
    return;
  }

  response.appendHeader("vary", "accept-encoding");
  response.setHeader("content-security-policy", page.policy);
  response.setHeader("referrer-policy", "no-referrer");
  response.setHeader("etag", file.etag);
  // The build names every asset after a hash of its content.
  response.setHeader(
    "cache-control",
    path.startsWith("/assets/") ? "max-age=31536000, immutable" : "no-cache",
  );

  if (request.headers["if-none-match"]?.includes(file.etag)) {
    response.writeHead(304).end();
    return;
  }

  const accepted = new Negotiator(request).encodings(ENCODINGS);
  const encoding = ENCODINGS.find((each) => accepted.includes(each)) ?? "identity";
  const body = file.bodies[encoding];
  if (encoding !== "identity") response.setHeader("content-encoding", encoding);
  response.writeHead(200, { "content-type": file.contentType, "content-length": body.length }).end(body);
}
