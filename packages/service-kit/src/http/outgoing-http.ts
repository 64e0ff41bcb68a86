import type { Dispatcher } from "undici";

export type OutgoingRequest = Pick<Dispatcher.RequestOptions, "method" | "headers" | "body" | "signal">;

/**
 * Requests to other people's servers. It keeps its connections, obeys HTTPS_PROXY, HTTP_PROXY and NO_PROXY, and
 * follows no redirect, which could lead from https to http.
 */
export class OutgoingHttp {
  #agent: Promise<Dispatcher> | undefined;

  /** Read or `dump` the answer's body, so that its connection can be used again. */
  async request(url: string | URL, request: OutgoingRequest): Promise<Dispatcher.ResponseData> {
    // undici is slow to load, and most processes never need it. Plain http isn't sent through a tunnel, because many
    // proxies allow tunnels only to the https port.
    this.#agent ??= import("undici").then((undici) => new undici.EnvHttpProxyAgent({ proxyTunnel: false }));

    const { origin, pathname, search } = new URL(url);
    return (await this.#agent).request({ ...request, origin, path: pathname + search });
  }

  /** Also ends the requests under way. */
  close(): void {
    this.#agent?.then((agent) => agent.destroy()).catch(() => {});
  }
}
