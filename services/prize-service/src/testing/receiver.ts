import { randomBytes } from "node:crypto";
import { once } from "node:events";
import { createServer } from "node:http";
import { text } from "node:stream/consumers";
import { onTestFinished } from "vitest";

export const newSecret = () => `whsec_${randomBytes(32).toString("base64")}`;
export const SECRET = newSecret();

/** A receiver that keeps the raw requests. `answer` gets the entry and the response. */
export async function startReceiver(answer = (_entry, response) => response.end()) {
  const server = createServer(async (request, response) => {
    const body = await text(request);
    const { data } = JSON.parse(body);
    receiver.requests.push({ url: request.url, headers: request.headers, body, data });
    receiver.answer(data, response);
  });
  await once(server.listen(0, "127.0.0.1"), "listening");
  onTestFinished(() => server.close().closeAllConnections());

  const address = `127.0.0.1:${server.address().port}`;
  const receiver = {
    address,
    answer,
    env: { LADDERS_WEBHOOK_URL: `http://${address}/`, LADDERS_WEBHOOK_SECRET: SECRET },
    requests: [],
    sequences: () => receiver.requests.map(({ data }) => data.sequence).sort((a, b) => a - b),
  };
  return receiver;
}
