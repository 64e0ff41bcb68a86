import { once } from "node:events";
import { connect, createServer, type Socket } from "node:net";
import { onTestFinished } from "vitest";

/** A way to the gateway, on loopback, that can hold every packet and close nothing, as a tunnel does to a phone. */
export async function networkTo(webUrl: string) {
  const { hostname, port } = new URL(webUrl);
  const sockets = new Set<Socket>();
  let held: (() => void)[] | undefined;

  function relay(from: Socket, to: Socket): void {
    const pass = (deliver) => (held ? held.push(deliver) : deliver());
    sockets.add(from);
    from.on("data", (bytes) => pass(() => to.write(bytes)));
    from.on("close", () => pass(() => to.end()));
    from.on("error", () => {});
  }

  const proxy = createServer((browser) => {
    const gateway = connect(Number(port), hostname);
    relay(browser, gateway);
    relay(gateway, browser);
  });
  await once(proxy.listen(0, "127.0.0.1"), "listening");
  onTestFinished(() => {
    proxy.close();
    for (const socket of sockets) socket.destroy();
  });

  return {
    url: `http://127.0.0.1:${proxy.address().port}`,
    hold() {
      held = [];
    },
    release() {
      for (const deliver of held ?? []) deliver();
      held = undefined;
    },
  };
}
