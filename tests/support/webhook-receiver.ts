import { randomBytes } from "node:crypto";
import { once } from "node:events";
import { createServer } from "node:http";
import type { AddressInfo } from "node:net";
import { text } from "node:stream/consumers";
import { Webhook } from "standardwebhooks";

/** A request whose signature was right. */
export interface Received {
  /** Its `webhook-id`. */
  readonly id: string;
  readonly traceparent: string | undefined;
  readonly type: string;
  readonly timestamp: string;
  /** The ledger entry, in proto JSON. */
  readonly data: { readonly sequence: number; readonly [field: string]: unknown };
}

/** Gives the status to answer with. A promise that never settles makes the request hang. */
type Answer = (received: Received) => number | Promise<number>;

/** A back office on loopback that checks signatures. Give its `env` to prize-service. The caller stops it. */
export async function startWebhookReceiver(answer: Answer = () => 204) {
  const secret = `whsec_${randomBytes(32).toString("base64")}`;

  const server = createServer(async (request, response) => {
    const body = await text(request).catch(() => undefined);
    if (body === undefined) return;

    const headers = request.headers as Record<string, string>;
    let received: Received;
    try {
      const payload = new Webhook(secret).verify(body, headers) as Omit<Received, "id" | "traceparent">;
      received = { ...payload, id: String(headers["webhook-id"]), traceparent: headers.traceparent };
    } catch {
      receiver.unverified.push(body);
      response.writeHead(401).end();
      return;
    }

    receiver.attempts.push(received);
    const status = await receiver.answer(received);
    if (status >= 200 && status < 300) receiver.accepted.push(received);
    response.writeHead(status).end();
  });
  await once(server.listen(0, "127.0.0.1"), "listening");

  const url = `http://127.0.0.1:${(server.address() as AddressInfo).port}/webhook`;
  const receiver = {
    env: { LADDERS_WEBHOOK_URL: url, LADDERS_WEBHOOK_SECRET: secret },
    /** May be replaced at any time. */
    answer,
    /** Every verified request, repeats included. */
    attempts: [] as Received[],
    /** Those that were answered with a 2xx. */
    accepted: [] as Received[],
    /** The bodies of requests whose signature was wrong. */
    unverified: [] as string[],
    async stop(): Promise<void> {
      server.close().closeAllConnections();
      await once(server, "close");
    },
  };
  return receiver;
}
