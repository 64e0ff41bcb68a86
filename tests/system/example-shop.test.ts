import { spawn } from "node:child_process";
import { once } from "node:events";
import { readdirSync } from "node:fs";
import { createInterface } from "node:readline";
import { fileURLToPath } from "node:url";
import { decodeJwt } from "jose";
import { Webhook } from "standardwebhooks";
import { describe, expect, onTestFinished, test } from "vitest";
import { createShop } from "../../examples/promotion/shop.js";
import { createMinter } from "../../examples/promotion/tokens.js";
import { chromiumPath } from "../browser/launch-chromium.js";
import { visitors } from "../browser/visitor.js";
import { temporaryFolder } from "../stack/index.js";
import { neutralEnv } from "../stack/ladders-process.js";

const SCRIPT = fileURLToPath(new URL("../../scripts/promotion.js", import.meta.url));
const NAME = "<b>Ada</b>";

async function openShop(folder) {
  const shop = spawn(process.execPath, [SCRIPT], {
    env: { ...neutralEnv(), PORT: "0", TMPDIR: folder },
    stdio: ["ignore", "pipe", "inherit"],
  });
  const ended = once(shop, "close");
  const stop = () => {
    shop.kill();
    return ended;
  };
  onTestFinished(stop);

  const [line] = await once(createInterface(shop.stdout), "line");
  return { shopUrl: /http:[/\d.:]+\d/.exec(line)[0], stop };
}

describe.skipIf(!chromiumPath)("the example shop", () => {
  const visit = visitors("");

  test("sells a coffee whose game wins a voucher, redeems it once, and stops with all that it started", async () => {
    const folder = temporaryFolder();
    const { shopUrl, stop } = await openShop(folder);
    // Ladders takes any free port.
    const options = { url: shopUrl, otherOrigins: ["http://127.0.0.1:"], locale: "de-DE" };
    const { page, press, follow, text } = await visit("", options);
    const game = page.frameLocator("iframe");
    const gameText = () => game.getByRole("main").textContent();

    await page.getByLabel("Dein Name").fill(NAME);
    await press("Anmelden");
    await expect.poll(text()).toContain(`Hallo, ${NAME}.`);
    await expect.poll(gameText).toMatch(/Würfle um einen Kaffee.*Ein Latte gratis/);
    const laddersUrl = new URL(await page.locator("iframe").getAttribute("src")).origin;

    await follow("English");
    await expect.poll(gameText).toContain("You have no entry just now.");
    await press("Buy a coffee");
    await game.getByLabel("I accept").check();
    await game.getByRole("button", { name: `Play as ${NAME}` }).click();
    const code = await game.getByRole("region", { name: "Result" }).getByLabel("Your code").inputValue();
    await page.getByText("You have won a voucher.").waitFor();
    await expect.poll(() => page.locator("iframe").getAttribute("style")).toMatch(/^height: \d+px/);

    // The webhook has come once the shop lists the code.
    await expect.poll(async () => (await page.request.get("/")).text()).toContain(code);
    for (const answer of ["Your voucher is redeemed.", "has been redeemed already."]) {
      await page.getByLabel("Voucher code").fill(code);
      await press("Redeem");
      await expect.poll(text()).toContain(answer);
    }

    await press("Sign out");
    await page.getByLabel("Your name").waitFor();
    await page.goto(`${laddersUrl}/#campaign=coffee&lang=en`);
    await expect.poll(text()).toContain("Sign in to play.");

    expect(await stop()).toEqual([0, null]);
    await expect(fetch(laddersUrl)).rejects.toThrow();
    expect(readdirSync(folder).filter((name) => name.startsWith("ladders-"))).toEqual([]);
  });
});

test("the example shop takes a voucher once, only with the right signature, and only for its winner", async () => {
  const [webhookSecret, otherSecret] = ["ours", "theirs"].map((word) => `whsec_${btoa(word.repeat(6))}`);
  const mint = createMinter("a secret".repeat(4));
  const shop = createShop({ laddersUrl: "http://localhost", operator: undefined, mint, webhookSecret });

  function post(path, cookie, fields = {}) {
    const headers = { origin: "http://localhost", cookie };
    return shop.request(path, { method: "POST", headers, body: new URLSearchParams(fields) });
  }
  async function signIn(name) {
    const cookies = (await post("/sign-in", "", { name })).headers.getSetCookie();
    return cookies.find((cookie) => cookie.startsWith("session=")).split(";")[0];
  }
  const tokenOf = async (cookie) => (await (await post("/token", cookie)).json()).token;
  const redeem = async (cookie, code) => (await post("/redeem", cookie, { code })).headers.get("location");

  const [ada, ben] = [await signIn("Ada"), await signIn("Ben")];
  const playerId = decodeJwt(await tokenOf(ada)).sub;

  async function deliver(code, secret) {
    const now = new Date();
    const data = { playerId, campaignId: "coffee", prizeId: "latte", code };
    const body = JSON.stringify({ type: "ledger.payout", data });
    const headers = {
      "webhook-id": code,
      "webhook-timestamp": String(Math.floor(now.getTime() / 1000)),
      "webhook-signature": new Webhook(secret).sign(code, now, body),
    };
    return (await shop.request("/webhooks", { method: "POST", headers, body })).status;
  }

  expect(await deliver("FORGED", otherSecret)).toBe(401);
  expect(await redeem(ada, "FORGED")).toBe("/?news=unknownCode");

  expect(await deliver("WON", webhookSecret)).toBe(204);
  expect(await redeem(ben, "WON")).toBe("/?news=unknownCode");
  expect(await redeem(ada, "WON")).toBe("/?news=redeemed");

  expect(await deliver("WON", webhookSecret)).toBe(204);
  expect(await redeem(ada, "WON")).toBe("/?news=usedCode");

  await post("/sign-out", ada);
  expect(await tokenOf(ada)).toBe("");
});
