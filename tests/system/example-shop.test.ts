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

// The page takes two rolls a second, and a lone player can need over a hundred.
const LONG_GAME = { timeout: 150_000 };

describe.skipIf(!chromiumPath)("the example shop", () => {
  const visit = visitors("");

  test("takes a customer from its sign-in to a delivered prize, and stops with all that it started", async () => {
    const folder = temporaryFolder();
    const { shopUrl, stop } = await openShop(folder);
    // Ladders takes any free port.
    const ada = await visit("", { url: shopUrl, otherOrigins: ["http://127.0.0.1:"] });

    await ada.page.getByLabel("Your name").fill(NAME);
    await ada.press("Sign in");
    await expect.poll(ada.text()).toContain(`Hello, ${NAME}.`);
    await ada.page.goto("/play");
    await expect.poll(ada.text("Promotion")).toContain("You have 3 entries left today.");
    const laddersUrl = new URL(ada.page.url()).origin;

    await ada.press("Play");
    await expect.poll(ada.seat("Sam")).toContain("Ready");

    // With her token gone, the page has the shop send her back to her table.
    await ada.page.evaluate(() => localStorage.clear());
    await ada.page.reload();
    await ada.follow("Sign in");
    await ada.press("Start the game");

    await expect
      .poll(async () => {
        await ada.page.keyboard.press("Space");
        return ada.text("Result")();
      }, LONG_GAME)
      .toContain(`Paid to ${NAME}`);
    const [, dollars] = /Paid to .*\$(\d+)Back/.exec(await ada.text("Result")());

    await expect
      .poll(async () => {
        await ada.page.goto("/");
        return ada.page.getByRole("listitem").allTextContents();
      })
      .toEqual([`$${dollars}.00 of shop credit, won in this game`]);

    expect(await stop()).toEqual([0, null]);
    await expect(fetch(laddersUrl)).rejects.toThrow();
    expect(readdirSync(folder).filter((name) => name.startsWith("ladders-"))).toEqual([]);
  });
});

test("the example shop takes a prize once, and only with the right signature", async () => {
  const [webhookSecret, otherSecret] = ["ours", "theirs"].map((word) => `whsec_${btoa(word.repeat(6))}`);
  const mint = createMinter("a secret".repeat(4));
  const shop = createShop({ laddersUrl: "http://localhost", campaignId: "spring", mint, webhookSecret });

  const signedIn = await shop.request("/sign-in", {
    method: "POST",
    headers: { origin: "http://localhost" },
    body: new URLSearchParams({ name: "Ada" }),
  });
  const asAda = { headers: { cookie: signedIn.headers.get("set-cookie").split(";")[0] } };
  const link = (await shop.request("/play", asAda)).headers.get("location");
  const playerId = decodeJwt(new URLSearchParams(link.split("#")[1]).get("token")).sub;

  const statuses = [];
  for (const [id, secret, type, cents] of [
    ["first", webhookSecret, "ledger.payout", "500"],
    ["first", webhookSecret, "ledger.payout", "500"],
    ["forged", otherSecret, "ledger.payout", "900"],
    ["other", webhookSecret, "ledger.correction", "700"],
  ]) {
    const now = new Date();
    const body = JSON.stringify({ type, data: { playerId, campaignId: "spring", gameId: id, cents } });
    const headers = {
      "webhook-id": id,
      "webhook-timestamp": String(Math.floor(now.getTime() / 1000)),
      "webhook-signature": new Webhook(secret).sign(id, now, body),
    };
    statuses.push((await shop.request("/webhooks", { method: "POST", headers, body })).status);
  }

  expect(statuses).toEqual([204, 204, 401, 204]);
  expect((await (await shop.request("/", asAda)).text()).match(/\$[\d.]+/g)).toEqual(["$5.00"]);
});
