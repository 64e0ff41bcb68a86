import { mkdirSync, mkdtempSync, rmSync, writeFileSync } from "node:fs";
import { tmpdir } from "node:os";
import { dirname, join } from "node:path";
import { brotliDecompressSync, gunzipSync } from "node:zlib";
import { afterAll, expect, test } from "vitest";
import { startWebGateway } from "./index.js";
import { startGateway } from "./testing/start-gateway.js";

const root = mkdtempSync(join(tmpdir(), "ladders-page-"));
const folder = join(root, "dist");
const SIGN_IN_TAG = '<meta name="sign-in-url" content="" />';

function put(path, content) {
  mkdirSync(dirname(join(root, path)), { recursive: true });
  writeFileSync(join(root, path), content);
}

put("dist/web/index.html", "<h1>Ladders</h1>");
put("dist/web/assets/main-abc123.js", "play();");
put("dist/admin/admin.html", SIGN_IN_TAG);
put("dist/admin/admin-preview.html", "<h1>Preview</h1>");
put("dist/ladders.js", "serve();");
writeFileSync(join(root, "outside.txt"), "not for browsers");
afterAll(() => rmSync(root, { recursive: true }));

test("the page comes with a strict policy, and is checked for changes on every visit", async () => {
  const gateway = await startGateway({}, folder);

  const { body, headers } = await gateway.send("/?from=a-friend");
  expect(String(body)).toBe("<h1>Ladders</h1>");
  expect(headers).toMatchObject({ "content-type": "text/html; charset=utf-8", "cache-control": "no-cache" });
  expect(headers["content-security-policy"]).toMatch(
    /^default-src 'none'; script-src 'self'; style-src 'self';/,
  );

  expect((await gateway.send("/", { headers: { "if-none-match": headers.etag } })).status).toBe(304);
  expect((await gateway.send("/", { headers: { "if-none-match": 'W/"older"' } })).status).toBe(200);
});

test.each([
  ["gzip, deflate, br", "br", brotliDecompressSync],
  ["br;q=0, gzip;q=0.5", "gzip", gunzipSync],
  ["GZIP", "gzip", gunzipSync],
  ["deflate", undefined, (body) => body],
  ["identity;q=0", undefined, (body) => body],
  ["", undefined, (body) => body],
])(
  "an asset asked for with '%s' is cached for good and encoded as %s",
  async (accepted, encoding, decode) => {
    const gateway = await startGateway({}, folder);

    const { body, headers } = await gateway.send("/assets/main-abc123.js", {
      headers: { "accept-encoding": accepted },
    });

    expect(headers["content-encoding"]).toBe(encoding);
    expect(headers).toMatchObject({
      "cache-control": "max-age=31536000, immutable",
      vary: "accept-encoding",
    });
    expect(String(decode(body))).toBe("play();");
  },
);

test.each([
  "/../outside.txt",
  "/assets/../../outside.txt",
  "/%2e%2e/outside.txt",
  "/assets",
  "/%",
  "/../ladders.js",
  "/admin.html",
])("%s is not found", async (path) => {
  const gateway = await startGateway({}, folder);

  expect((await gateway.send(path)).status).toBe(404);
});

test("without a built page the gateway says how to build it, and is healthy", async () => {
  const gateway = await startGateway({}, join(root, "missing"));

  expect(String((await gateway.send("/")).body)).toContain("npm run build");
  expect(String((await gateway.send("/healthz")).body)).toBe("ok\n");
});

test("the page is told where to sign in, in a way that can't end its tag, and under the same policy", async () => {
  const tagged = join(root, "tagged");
  put("tagged/web/index.html", SIGN_IN_TAG);
  const url = "https://shop.example/sign-in?from=$&amp;to=ladders";

  const without = await (await startGateway({}, tagged)).send("/");
  const { body, headers } = await (await startGateway({ LADDERS_SIGN_IN_URL: url }, tagged)).send("/");

  const [, content] = /^<meta name="sign-in-url" content="([\w%.-]+)" \/>$/.exec(String(body));
  expect(decodeURIComponent(content)).toBe(url);
  expect(headers["content-security-policy"]).toBe(without.headers["content-security-policy"]);
  expect(headers.etag).not.toBe(without.headers.etag);
});

test.each(["javascript:alert(1)", "shop.example/sign-in", "/sign-in", "https://ada:secret@shop.example/"])(
  "%s is refused as a sign-in URL",
  async (url) => {
    await expect(startGateway({ LADDERS_SIGN_IN_URL: url }, folder)).rejects.toThrow(
      "LADDERS_SIGN_IN_URL must be an http or https URL",
    );
  },
);

test("the admin page has a sign-in of its own, and no setting lets a site frame it", async () => {
  const settings = {
    LADDERS_SIGN_IN_URL: "https://shop.example/customers",
    LADDERS_ADMIN_SIGN_IN_URL: "https://shop.example/staff",
    LADDERS_FRAME_ANCESTORS: "self https://shop.example",
  };
  const gateway = await startGateway(settings, folder);
  const ancestorsOf = async (path) =>
    (await gateway.send(path)).headers["content-security-policy"].split("; ").at(-1);

  expect(String((await gateway.send("/admin")).body)).toContain(
    encodeURIComponent("https://shop.example/staff"),
  );
  expect(await ancestorsOf("/admin")).toBe("frame-ancestors 'none'");
  expect(await ancestorsOf("/admin-preview")).toBe("frame-ancestors 'self'");
  expect(await gateway.send("/admin/")).toMatchObject({ status: 308, headers: { location: "../admin" } });

  await expect(startGateway({ LADDERS_ADMIN_SIGN_IN_URL: "javascript:alert(1)" }, folder)).rejects.toThrow(
    "LADDERS_ADMIN_SIGN_IN_URL must be an http or https URL",
  );
});

test("a port that is in use is named", async () => {
  const { address } = await startGateway({}, folder);

  const second = startWebGateway({ host: "127.0.0.1", port: Number(address.split(":")[1]), env: {} }, folder);

  await expect(second).rejects.toThrow(`can't listen on ${address}: the port is in use`);
});

test.each([
  ["", "'none'"],
  ["'none'", "'none'"],
  ["https://Shop.example:443/, http://localhost:3000,", "https://shop.example http://localhost:3000"],
  ["'self' https://*.shop.example", "'self' https://*.shop.example"],
])("LADDERS_FRAME_ANCESTORS=%s lets %s frame the page", async (setting, sources) => {
  const gateway = await startGateway({ LADDERS_FRAME_ANCESTORS: setting }, folder);

  const { headers } = await gateway.send("/");

  expect(headers["content-security-policy"].split("; ").at(-1)).toBe(`frame-ancestors ${sources}`);
});

test.each(["*", "https://*", "shop.example", "https://shop.example/cart", "https://a;sandbox", "none, self"])(
  "LADDERS_FRAME_ANCESTORS=%s is refused",
  async (setting) => {
    await expect(startGateway({ LADDERS_FRAME_ANCESTORS: setting })).rejects.toThrow(
      /^LADDERS_FRAME_ANCESTORS must be origins such as/,
    );
  },
);
