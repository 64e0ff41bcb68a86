import { once } from "node:events";
import { connect, createServer, type Server, type Socket } from "node:net";
import { createServer as createTlsServer, type TlsOptions } from "node:tls";

/** A connection whose request has reached Redis, and whose replies no longer get back. */
export interface Withheld {
  readonly request: Buffer;
  /** What Redis has answered since. */
  replies: string;
  cut(): void;
}

export type MakeProxy = (
  port: number,
  redisPort: number,
  tls?: TlsOptions,
) => Pick<RedisProxy, keyof RedisProxy>;

export const makeLocalProxy: MakeProxy = (port, redisPort, tls) => new RedisProxy(port, redisPort, tls);

/** Stands between the services and one Redis server, on loopback. With a key pair it also terminates TLS. */
export class RedisProxy {
  readonly port: number;
  #redisPort: number;
  readonly #server: Server;
  readonly #sockets = new Set<Socket>();
  /** The sockets on which Redis feeds its replicas. */
  readonly #feeds = new WeakSet<Socket>();
  #isReplicationStalled = false;
  #trap: { pattern: RegExp; spring(withheld: Withheld): void } | undefined;

  constructor(port: number, redisPort: number, tls?: TlsOptions) {
    const relay = (service: Socket) => this.#relay(service, connect(this.#redisPort, "127.0.0.1"));
    this.#redisPort = redisPort;
    this.port = port;
    this.#server = tls ? createTlsServer(tls, relay) : createServer(relay);
  }

  async listen(): Promise<void> {
    await once(this.#server.listen(this.port, "127.0.0.1"), "listening");
  }

  /** Sends new connections to another server. */
  redirect(redisPort: number): void {
    this.#redisPort = redisPort;
  }

  /** Passes on the next request that matches, and nothing that comes back. Undefined if the signal aborts first. */
  withholdReply(pattern: RegExp, signal?: AbortSignal): Promise<Withheld | undefined> {
    return new Promise((spring) => {
      const trap = { pattern, spring };
      this.#trap = trap;
      signal?.addEventListener("abort", () => {
        if (this.#trap === trap) this.#trap = undefined;
        spring(undefined);
      });
    });
  }

  /** Holds back all that Redis sends to its replicas, or lets it flow again. */
  setReplicationStalled(isStalled: boolean): void {
    this.#isReplicationStalled = isStalled;
    for (const socket of this.#sockets) if (this.#feeds.has(socket)) socket[isStalled ? "pause" : "resume"]();
  }

  cutAll(): void {
    for (const socket of this.#sockets) socket.destroy();
  }

  close(): void {
    this.#server.close();
    this.cutAll();
  }

  #relay(service: Socket, redis: Socket): void {
    let withheld: Withheld | undefined;
    const cut = () => {
      service.destroy();
      // What the service has sent still reaches Redis, as it would on a network.
      redis.end();
    };

    for (const socket of [service, redis]) {
      this.#sockets.add(socket.setNoDelay());
      socket.on("error", () => {});
      socket.on("close", () => {
        this.#sockets.delete(socket);
        cut();
      });
    }

    service.on("data", (request: Buffer) => {
      if (!withheld && this.#trap?.pattern.test(request.toString("latin1"))) {
        withheld = { request, replies: "", cut };
        this.#trap.spring(withheld);
        this.#trap = undefined;
      }
      if (request.includes("PSYNC\r\n")) {
        this.#feeds.add(redis);
        this.setReplicationStalled(this.#isReplicationStalled);
      }
      redis.write(request);
    });
    redis.on("data", (reply: Buffer) => {
      if (withheld) withheld.replies += reply.toString("latin1");
      else service.write(reply);
    });
  }
}
