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

// The top quality would hold the gateway up for most of a second, for a few percent.
const BROTLI_OPTIONS = { params: { [constants.BROTLI_PARAM_QUALITY]: 6 } };

// Smallest first.
const ENCODERS = {
  br: (content: Buffer) => brotliCompressSync(content, BROTLI_OPTIONS),
  gzip: (content: Buffer) => gzipSync(content),
  identity: (content: Buffer) => content,
};
type Encoding = keyof typeof ENCODERS;
const ENCODINGS = Object.keys(ENCODERS) as Encoding[];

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
  readonly policy: string;
  readonly content: Buffer;
  /** Each is made when it is first asked for. */
  readonly bodies: Partial<Record<Encoding, Buffer>>;
}

/** By their URL's path. Requests only ever look in this map, so none can reach the disk. */
type Pages = ReadonlyMap<string, PageFile>;

/** Reads the customers' page and the admin page into memory, from the folder that the build has put them in. */
export async function loadPages(folder: string, settings: GatewaySettings): Promise<Pages> {
  const { signInUrl, adminSignInUrl, frameAncestors } = settings;

  const customers = await loadPage(join(folder, "web"), signInUrl, () => [
    `frame-ancestors ${frameAncestors.join(" ")}`,
  ]);
  // No setting lets a site frame the admin page. It frames its own preview, which holds no token and does nothing.
  const admin = await loadPage(join(folder, "admin"), adminSignInUrl, (path) =>
    path === "/admin-preview" ? ["frame-ancestors 'self'"] : ["frame-src 'self'", "frame-ancestors 'none'"],
  );
  return new Map([...customers, ...admin]);
}

async function loadPage(
  folder: string,
  signInUrl: string,
  framingOf: (path: string) => string[],
): Promise<Pages> {
  const files = new Map<string, PageFile>();
  if (!existsSync(folder)) return files;

  for (const entry of await readdir(folder, { recursive: true, withFileTypes: true })) {
    if (!entry.isFile()) continue;

    const file = join(entry.parentPath, entry.name);
    const path = `/${relative(folder, file).replaceAll(sep, "/")}`.replace(/(index)?\.html$/, "");
    const stored = await readFile(file);
    const content = file.endsWith(".html") ? withSignInUrl(stored, signInUrl) : stored;

    files.set(path, {
      contentType: CONTENT_TYPES[extname(file)] ?? "application/octet-stream",
      // Weak, since the three encodings share it.
      etag: `W/"${createHash("sha256").update(content).digest("base64url").slice(0, 22)}"`,
      policy: [...POLICY, ...framingOf(path)].join("; "),
      content,
      bodies: {},
    });
  }
  return files;
}

/** The policy allows no inline script, so the page reads the URL from a tag. Percent-encoded, it can't end the tag. */
function withSignInUrl(html: Buffer, signInUrl: string): Buffer {
  const tag = (url: string) => `<meta name="sign-in-url" content="${encodeURIComponent(url)}"`;
  return Buffer.from(String(html).replace(tag(""), tag(signInUrl)));
}

export function servePage(
  pages: Pages,
  path: string,
  request: IncomingMessage,
  response: ServerResponse,
): void {
  if (path === "/admin/") {
    // The page's links are relative to an address with no slash at its end.
    response.writeHead(308, { location: "../admin" }).end();
    return;
  }

  const file = pages.get(path);
  if (!file) {
    const hint = pages.size > 0 ? "The page is at /." : "The page hasn't been built: run `npm run build`.";
    sendText(response, 404, `Not found. ${hint}`);
    return;
  }

  response.appendHeader("vary", "accept-encoding");
  response.setHeader("content-security-policy", file.policy);
  response.setHeader("referrer-policy", "no-referrer");
  response.setHeader("etag", file.etag);
  // The build names every asset after a hash of its content.
  response.setHeader("cache-control", path.includes("/assets/") ? "max-age=31536000, immutable" : "no-cache");

  if (request.headers["if-none-match"]?.includes(file.etag)) {
    response.writeHead(304).end();
    return;
  }

  const accepted = new Negotiator(request).encodings(ENCODINGS);
  const encoding = ENCODINGS.find((each) => accepted.includes(each)) ?? "identity";
  file.bodies[encoding] ??= ENCODERS[encoding](file.content);
  const body = file.bodies[encoding];
  if (encoding !== "identity") response.setHeader("content-encoding", encoding);
  response.writeHead(200, { "content-type": file.contentType, "content-length": body.length }).end(body);
}
