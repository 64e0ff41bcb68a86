import { once } from "node:events";
import { createServer } from "node:http";
import { type AddressInfo, connect } from "node:net";
import { pipeline } from "node:stream";
import { onTestFinished } from "vitest";

/** A proxy for HTTPS_PROXY, which tunnels to ports on loopback. It stops when the test ends. */
export async function startOutgoingProxy() {
  const tunnels: string[] = [];
  const server = createServer().on("connect", ({ url }, client) => {
    tunnels.push(url);
    client.write("HTTP/1.1 200 OK\r\n\r\n");
    pipeline(client, connect(Number(url.split(":").at(-1)), "127.0.0.1"), client, () => {});
  });
  await once(server.listen(0, "127.0.0.1"), "listening");
  onTestFinished(() => void server.close());

  return {
    url: `http://127.0.0.1:${(server.address() as AddressInfo).port}`,
    /** The `host:port` of each tunnel so far. */
    tunnels,
  };
}
