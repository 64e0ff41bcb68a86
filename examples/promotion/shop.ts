// The shop's site. It gives Ladders tokens and entries, and hears of vouchers by webhook.
import { randomUUID } from "node:crypto";
import { readFile } from "node:fs/promises";
import { type Context, Hono } from "hono";
import { bodyLimit } from "hono/body-limit";
import { deleteCookie, getCookie, setCookie } from "hono/cookie";
import { csrf } from "hono/csrf";
import { languageDetector } from "hono/language";
import type { LaddersClient } from "ladders/client";
import { Webhook, WebhookVerificationError } from "standardwebhooks";
import { CAMPAIGN_ID } from "./campaign.js";
import { type Customer, conditionsPage, homePage, signInPage, type Voucher } from "./pages.js";
import { type Language, NEWS, type News, TEXTS } from "./texts.js";
import type { Mint } from "./tokens.js";

// Ladders shows up to 40 characters of a name, and no control characters.
const NAME = /^\P{C}{1,40}$/u;
const ORDER = /^[\w-]{1,40}$/;

const FRAME_SCRIPT = await readFile(new URL("frame.js", import.meta.url), "utf8");

interface ShopOptions {
  readonly laddersUrl: string;
  readonly operator: LaddersClient;
  readonly mint: Mint;
  readonly webhookSecret: string;
}

/** What the shop reads of a webhook. A field that is empty is left out. */
interface LedgerEvent {
  readonly type: string;
  readonly data: {
    readonly playerId: string;
    readonly campaignId?: string;
    readonly prizeId?: string;
    readonly code?: string;
  };
}

export function createShop({ laddersUrl, operator, mint, webhookSecret }: ShopOptions): Hono {
  // These stand for the shop's database.
  const customersByName = new Map<string, Customer>();
  const customersBySession = new Map<string, Customer>();
  const vouchersByCode = new Map<string, Voucher>();

  const customerOf = (context: Context) => customersBySession.get(getCookie(context, "session") ?? "");
  const tokenOf = ({ id, name }: Customer) => mint({ sub: id, name });
  const webhook = new Webhook(webhookSecret);

  const shop = new Hono().use(
    bodyLimit({ maxSize: 16_384 }),
    // A real shop, on HTTPS, keeps the cookie secure.
    languageDetector({ supportedLanguages: Object.keys(TEXTS), cookieOptions: { secure: false } }),
  );

  shop.get("/", async (context) => {
    const language = languageOf(context);
    const customer = customerOf(context);
    if (!customer) return context.html(signInPage(language));

    const link = { token: await tokenOf(customer), campaign: CAMPAIGN_ID, embed: "1", lang: language };
    const home = {
      customer,
      gameUrl: `${laddersUrl}/#${new URLSearchParams(link)}`,
      vouchers: [...vouchersByCode.values()].filter(({ customerId }) => customerId === customer.id),
      news: NEWS.find((each) => each === context.req.query("news")),
    };
    // The page holds a token, which Back must not bring out after a sign-out.
    return context.html(homePage(language, home), 200, { "cache-control": "no-store" });
  });

  shop.get("/conditions", (context) => context.html(conditionsPage(languageOf(context))));
  shop.get("/frame.js", (context) => context.body(FRAME_SCRIPT, 200, { "content-type": "text/javascript" }));

  // Any name will do here. A real shop checks a password.
  shop.post("/sign-in", csrf(), async (context) => {
    const name = await fieldOf(context, "name");
    if (!NAME.test(name)) return context.html(signInPage(languageOf(context), true));

    const customer = customersByName.get(name) ?? { id: randomUUID(), name };
    const session = randomUUID();
    customersByName.set(name, customer);
    customersBySession.set(session, customer);

    setCookie(context, "session", session, { httpOnly: true, sameSite: "Lax" });
    return goHome(context);
  });

  shop.post("/sign-out", csrf(), (context) => {
    customersBySession.delete(deleteCookie(context, "session") ?? "");
    return goHome(context);
  });

  // For a frame whose token is running out. An empty one tells it that the customer has signed out.
  shop.post("/token", csrf(), async (context) => {
    const customer = customerOf(context);
    return context.json({ token: customer ? await tokenOf(customer) : "" });
  });

  // A real shop takes the money first, and uses its receipt's number.
  shop.post("/buy", csrf(), async (context) => {
    const customer = customerOf(context);
    const order = await fieldOf(context, "order");
    if (!customer || !ORDER.test(order)) return goHome(context);

    // The same request again grants nothing more, so a form that is sent twice earns one game.
    const requestId = `${customer.id}-${order}`;
    await operator.campaign.grantEntries({
      campaignId: CAMPAIGN_ID,
      playerId: customer.id,
      count: 1,
      requestId,
    });
    return goHome(context, "bought");
  });

  shop.post("/redeem", csrf(), async (context) => {
    const voucher = vouchersByCode.get((await fieldOf(context, "code")).toUpperCase());
    if (!voucher || voucher.customerId !== customerOf(context)?.id) return goHome(context, "unknownCode");
    if (voucher.isRedeemed) return goHome(context, "usedCode");

    voucher.isRedeemed = true;
    return goHome(context, "redeemed");
  });

  shop.post("/webhooks", async (context) => {
    let event: LedgerEvent;
    try {
      // The signature is of the body's very text, so it is checked before anything parses it.
      event = webhook.verify(await context.req.text(), context.req.header()) as LedgerEvent;
    } catch (error) {
      if (error instanceof WebhookVerificationError) return context.text(error.message, 401);
      throw error;
    }

    // A webhook can come twice, and must not then make a redeemed voucher new.
    const { playerId, campaignId, prizeId = "", code } = event.data;
    if (event.type === "ledger.payout" && campaignId === CAMPAIGN_ID && code && !vouchersByCode.has(code)) {
      vouchersByCode.set(code, { customerId: playerId, prizeId, code, isRedeemed: false });
    }

    // Answer only once the voucher is stored. After any answer but a 2xx, Ladders sends it again.
    return context.body(null, 204);
  });

  return shop;
}

function languageOf(context: Context): Language {
  return context.get("language") as Language;
}

async function fieldOf(context: Context, name: string): Promise<string> {
  return new URLSearchParams(await context.req.text()).get(name)?.trim() ?? "";
}

function goHome(context: Context, news?: News): Response {
  return context.redirect(news ? `/?news=${news}` : "/", 303);
}
