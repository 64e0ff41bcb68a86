// The shop's site. `/play` and `/webhooks` are all that it has to do with Ladders.
import { randomUUID } from "node:crypto";
import { type Context, Hono } from "hono";
import { bodyLimit } from "hono/body-limit";
import { getCookie, setCookie } from "hono/cookie";
import { csrf } from "hono/csrf";
import { Webhook, WebhookVerificationError } from "standardwebhooks";
import { type Customer, homePage, type Prize, signInPage } from "./pages.js";
import type { Mint } from "./tokens.js";

// Ladders shows up to 40 characters of a name, and no control characters.
const NAME = /^\P{C}{1,40}$/u;

interface ShopOptions {
  readonly laddersUrl: string;
  readonly campaignId: string;
  readonly mint: Mint;
  readonly webhookSecret: string;
}

/** What the shop reads of a webhook. In proto JSON an amount is a string, and a zero is left out. */
interface LedgerEvent {
  readonly type: string;
  readonly data: {
    readonly playerId: string;
    readonly campaignId?: string;
    readonly gameId?: string;
    readonly cents?: string;
  };
}

export function createShop({ laddersUrl, campaignId, mint, webhookSecret }: ShopOptions): Hono {
  // These stand for the shop's database.
  const customersByName = new Map<string, Customer>();
  const customersBySession = new Map<string, Customer>();
  const prizesByWebhookId = new Map<string, Prize>();

  const customerOf = (context: Context) => customersBySession.get(getCookie(context, "session") ?? "");
  const webhook = new Webhook(webhookSecret);
  const shop = new Hono().use(bodyLimit({ maxSize: 16_384 }));

  shop.get("/", (context) => {
    const customer = customerOf(context);
    if (!customer) return context.html(signInPage());

    const prizes = [...prizesByWebhookId.values()].filter(({ customerId }) => customerId === customer.id);
    return context.html(homePage(customer, prizes));
  });

  // Any name will do here. A real shop checks a password.
  shop.post("/sign-in", csrf(), async (context) => {
    const form = new URLSearchParams(await context.req.text());
    const name = form.get("name")?.trim() ?? "";
    const returnTo = form.get("return_to") ?? "";
    if (!NAME.test(name)) return context.html(signInPage(returnTo, "A name has 1 to 40 visible characters."));

    const customer = customersByName.get(name) ?? { id: randomUUID(), name };
    const session = randomUUID();
    customersByName.set(name, customer);
    customersBySession.set(session, customer);

    setCookie(context, "session", session, { httpOnly: true, sameSite: "Lax" });
    return context.redirect(returnTo ? `/play?${new URLSearchParams({ return_to: returnTo })}` : "/", 303);
  });

  // Sends a customer to the campaign. As LADDERS_SIGN_IN_URL, it also sends them back to where they were.
  shop.get("/play", async (context) => {
    const customer = customerOf(context);
    const returnTo = context.req.query("return_to");
    if (!customer) return context.html(signInPage(returnTo));

    const token = await mint({ sub: customer.id, name: customer.name });
    const link = new URLSearchParams({
      token,
      ...(returnTo ? { return_to: returnTo } : { campaign: campaignId }),
    });
    return context.redirect(`${laddersUrl}/#${link}`);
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

    // A webhook can come twice, with the same id. In a database, make the id a unique key of the prize's row.
    const id = context.req.header("webhook-id") as string;
    const isOurPrize = event.type === "ledger.payout" && event.data.campaignId === campaignId;
    if (isOurPrize && !prizesByWebhookId.has(id)) {
      const { playerId, gameId, cents = "0" } = event.data;
      const gameUrl = `${laddersUrl}/#/games/${gameId}`;
      prizesByWebhookId.set(id, { customerId: playerId, cents: Number(cents), gameUrl });
      console.log(`Webhook ${id}: ${cents} cents for customer ${playerId}`);
    }

    // Answer only once the prize is stored. After any answer but a 2xx, Ladders sends it again.
    return context.body(null, 204);
  });

  return shop;
}
