// Starts the shop and a Ladders of its own, creates the campaign, and runs until Ctrl-C.
import { randomBytes } from "node:crypto";
import { once } from "node:events";
import { createServer } from "node:http";
import type { AddressInfo } from "node:net";
import { getRequestListener } from "@hono/node-server";
import { connect } from "ladders/client";
import { createCampaign } from "./campaign.js";
import { runLadders } from "./run-ladders.js";
import { createShop } from "./shop.js";
import { createMinter } from "./tokens.js";

// A real shop keeps these in its secret store, and gives them to Ladders as settings.
const tokenSecret = randomBytes(32).toString("hex");
const webhookSecret = `whsec_${randomBytes(32).toString("base64")}`;
const mint = createMinter(tokenSecret);

const stop = new AbortController();
const stopped = once(stop.signal, "abort");
for (const name of ["SIGINT", "SIGTERM", "SIGHUP"]) process.on(name, () => stop.abort());

// Each needs the other's address, so the shop takes its port first.
const server = createServer().listen(Number(process.env.PORT ?? 7500), "127.0.0.1");
await once(server, "listening");
const shopUrl = `http://127.0.0.1:${(server.address() as AddressInfo).port}`;

const settings = {
  LADDERS_TOKEN_SECRET: tokenSecret,
  LADDERS_GUESTS: "off",
  LADDERS_FRAME_ANCESTORS: shopUrl,
  LADDERS_WEBHOOK_URL: `${shopUrl}/webhooks`,
  LADDERS_WEBHOOK_SECRET: webhookSecret,
  LADDERS_LOG_LEVEL: "warn",
};

try {
  await runLadders(settings, async ({ web, game, prize }) => {
    const operator = connect({ game, prize, token: await mint({ sub: "shop", role: "operator" }, "1y") });
    server.on(
      "request",
      getRequestListener(createShop({ laddersUrl: web, operator, mint, webhookSecret }).fetch),
    );

    try {
      await createCampaign(operator, shopUrl);
      console.log(`The shop is open at ${shopUrl}. Ctrl-C stops it.`);
      await stopped;
    } finally {
      operator.close();
    }
  });
} catch (error) {
  if (!stop.signal.aborted) throw error;
} finally {
  server.close();
  server.closeAllConnections();
}
