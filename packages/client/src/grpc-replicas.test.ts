import { once } from "node:events";
import { createServer } from "node:http";
import { connect as connectSocket } from "node:net";
import { pipeline } from "node:stream";
import { describe, expect, it, onTestFinished, vi } from "vitest";
import { connect } from "./index.js";
import { serve } from "./testing/mock-server.js";

describe.each(["grpc_proxy", "https_proxy", "http_proxy"])("with %s set", (variable) => {
  /** Calls a server by this host's name, and gives the hosts that the proxy was asked for. It knows only that server. */
  async function proxiedHosts(host) {
    const port = Number((await serve({ getServerInfo: async () => ({}) })).split(":")[1]);
    const hosts = [];
    const proxy = createServer().on("connect", ({ url }, socket) => {
      hosts.push(url.replace(/:\d+$/, ""));
      socket.write("HTTP/1.1 200 OK\r\n\r\n");
      pipeline(socket, connectSocket(port, "127.0.0.1"), socket, () => {});
    });
    await once(proxy.listen(0, "127.0.0.1"), "listening");

    for (const name of ["grpc_proxy", "https_proxy", "no_grpc_proxy", "no_proxy"]) vi.stubEnv(name, "");
    vi.stubEnv(variable, `http://127.0.0.1:${proxy.address().port}`);
    const client = connect({ game: `${host}:${port}` });
    onTestFinished(() => {
      client.close();
      proxy.close();
      vi.unstubAllEnvs();
    });

    await client.game.getServerInfo({});
    return hosts;
  }

  it.each(["127.0.0.1", "localhost", "0.0.0.0"])("%s is dialled directly", async (host) => {
    expect(await proxiedHosts(host)).toEqual([]);
  });

  it.each(["ladders.invalid", "localhost.invalid"])("%s is reached through the proxy", async (host) => {
    expect(await proxiedHosts(host)).toEqual([host]);
  });
});
