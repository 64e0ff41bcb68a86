// The process behind `startProxyProcess`. It carries out its parent's orders on proxies, which it knows by their ports.
import { RedisProxy } from "../../support/redis-proxy.js";

const REPORT_MS = 20;

const proxies = new Map<number, RedisProxy>();
const traps = new Map<number, AbortController>();

const ORDERS = {
  async listen(port: number, redisPort: number) {
    const proxy = new RedisProxy(port, redisPort);
    proxies.set(port, proxy);
    await proxy.listen();
    process.send({ event: `listening ${port}` });
  },

  async setTrap(port: number, pattern: RegExp) {
    const trap = new AbortController();
    traps.set(port, trap);
    const withheld = await proxies.get(port).withholdReply(pattern, trap.signal);
    if (!withheld) return;

    const { request } = withheld;
    const report = () => process.send({ event: `withheld ${port}`, request, replies: withheld.replies });
    const reporting = setInterval(report, REPORT_MS);
    trap.signal.onabort = () => {
      clearInterval(reporting);
      withheld.cut();
    };
  },

  endTrap: (port: number) => traps.get(port).abort(),
  redirect: (port: number, redisPort: number) => proxies.get(port).redirect(redisPort),
  stall: (port: number, isStalled: boolean) => proxies.get(port).setReplicationStalled(isStalled),
  cutAll: (port: number) => proxies.get(port).cutAll(),
  close: (port: number) => proxies.get(port)?.close(),
};

process.on("message", ([order, port, argument]) => ORDERS[order](port, argument));
process.on("disconnect", () => process.exit());
process.send({ event: "ready" });
