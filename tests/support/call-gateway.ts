import { once } from "node:events";
import * as http from "node:http";
import * as https from "node:https";
import { text } from "node:stream/consumers";

/** Calls game-service through the gateway with options that `fetch` lacks. Gives OK, or the refusal's reason. */
export async function callGateway(webUrl, method, message, { headers = {}, ...options } = {}) {
  const request = (webUrl.startsWith("https:") ? https : http).request(
    `${webUrl}/ladders.game.v1.GameService/${method}`,
    {
      ...options,
      method: "POST",
      agent: false,
      headers: { ...headers, "content-type": "application/grpc-web+proto" },
    },
  );

  const prefix = Buffer.alloc(5);
  prefix.writeUInt32BE(message.length, 1);
  const [response] = await once(request.end(Buffer.concat([prefix, Buffer.from(message)])), "response");

  const isOk = (await text(response)).includes("grpc-status: 0\r\n");
  return isOk ? "OK" : /^[A-Z_]+/.exec(response.headers["grpc-message"])?.[0];
}
