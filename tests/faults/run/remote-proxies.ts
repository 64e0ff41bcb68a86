import { fork } from "node:child_process";
import { EventEmitter, once } from "node:events";
import type { MakeProxy, Withheld } from "../../support/redis-proxy.js";

/**
 * Runs the proxies apart from the players. Node accepts one connection in each turn of its event loop, so behind busy
 * players a proxy would keep every new connection waiting until its service had given up and made another.
 */
export async function startProxyProcess(): Promise<{ makeProxy: MakeProxy; stop(): void }> {
  const child = fork(new URL("proxy-process.ts", import.meta.url), {
    execArgv: ["--import", "tsx"],
    serialization: "advanced",
  });
  const reports = new EventEmitter();
  child.on("message", ({ event, ...report }) => reports.emit(event, report));
  child.on("exit", (code) => code && reports.emit("error", new Error("the proxies' process has failed")));
  await once(reports, "ready");

  function makeProxy(port: number, redisPort: number): ReturnType<MakeProxy> {
    const order = (name: string, argument?: unknown) => child.send([name, port, argument]);

    async function withholdReply(pattern: RegExp, signal?: AbortSignal): Promise<Withheld | undefined> {
      const event = `withheld ${port}`;
      function cut(): void {
        order("endTrap");
        reports.removeAllListeners(event);
      }

      order("setTrap", pattern);
      const [first] = await once(reports, event, { signal }).catch(() => []);
      if (!first) {
        cut();
        return undefined;
      }

      const withheld = { ...first, cut };
      reports.on(event, ({ replies }) => Object.assign(withheld, { replies }));
      return withheld;
    }

    return {
      port,
      async listen() {
        order("listen", redisPort);
        await once(reports, `listening ${port}`);
      },
      withholdReply,
      redirect: (newPort) => order("redirect", newPort),
      setReplicationStalled: (isStalled) => order("stall", isStalled),
      cutAll: () => order("cutAll"),
      close: () => order("close"),
    };
  }

  return { makeProxy, stop: () => child.disconnect() };
}
