// The game-service end of a gateway's relay, which carries many WebSockets in one gRPC stream.
import { proto, SOCKET } from "@ladders/contracts";
import {
  ANYBODY,
  type BoundMethod,
  decodeRequest,
  type Ending,
  invalidField,
  overloaded,
  RpcError,
  type Service,
  type Stream,
  toStatus,
} from "@ladders/service-kit";
import { RequestGate, serveSocket } from "@ladders/service-kit/socket";

/** After we tell a gateway to pause a socket, up to this many of its messages may still be on their way. */
const MAX_HELD_REQUESTS = 20_000;
const MAX_UNREAD_BYTES = 16 * 1024 * 1024;

const TOO_MANY_REQUESTS = toStatus(
  new RpcError("RATE_LIMITED", "you are sending far more rolls than can be made"),
  "",
);
const NO_ERROR = { code: 0, details: "" };

type Order = NonNullable<proto.SocketOrder["kind"]>;

export function relayService(play: BoundMethod): Service<proto.RelayServiceDefinition> {
  return {
    definition: proto.RelayServiceDefinition,
    // The relay needs no token, because each socket's call is checked separately.
    access: { relay: ANYBODY },
    routineMethods: ["relay"],
    polledMethods: ["relay"],
    handlers: {
      relay: (first, stream, call) =>
        new Promise((resolve, reject) => {
          const relay = new Relay(play, stream, call.peer, reject);
          const take = (request: proto.RelayRequest | RpcError) =>
            request instanceof RpcError ? reject(request) : relay.take(request);

          call.onClose(() => {
            relay.close();
            resolve();
          });
          take(first);
          stream.onRequest(take);
        }),
    },
  };
}

class Relay {
  readonly #play: BoundMethod;
  readonly #stream: Stream<unknown>;
  readonly #peer: string;
  readonly #fail: (error: Error) => void;
  readonly #sockets = new Map<number, RelayedSocket>();
  readonly #orders: proto.SocketOrder[] = [];

  constructor(play: BoundMethod, stream: Stream<unknown>, peer: string, fail: (error: Error) => void) {
    this.#play = play;
    this.#stream = stream;
    this.#peer = peer;
    this.#fail = fail;
  }

  take({ news }: proto.RelayRequest): void {
    for (const { socket: number, kind } of news) {
      const socket = this.#sockets.get(number);

      if (kind?.$case === "opened" && !socket) this.#open(number, kind.value.headers);
      else if (kind?.$case === "message") socket?.take(decodeRequest(this.#play.definition, kind.value));
      else if (kind?.$case === "receipt") socket?.takeReceipt();
      else if (kind?.$case === "backlogBytes" && socket) socket.backlogBytes = kind.value;
      else if (kind?.$case === "closed" && this.#sockets.delete(number)) socket?.close();
    }
  }

  close(): void {
    for (const socket of this.#sockets.values()) socket.close();
    this.#sockets.clear();
  }

  #open(number: number, headers: Record<string, string>): void {
    if (this.#sockets.size >= SOCKET.perRelay) {
      this.#fail(invalidField("news", `must open at most ${SOCKET.perRelay} sockets`));
      return;
    }

    const socket = new RelayedSocket((order) => this.#order(number, order));
    this.#sockets.set(number, socket);
    void serveSocket(this.#play, socket, headers, this.#peer);
  }

  /**
   * Queues an order for the gateway. A game sends the same message to each of its sockets in turn, and those share one
   * order.
   */
  #order(number: number, kind: Order): void {
    const last = this.#orders.at(-1);
    if (!last) setImmediate(() => this.#flush());

    if (last?.kind?.$case === kind.$case && last.kind.value === kind.value) last.sockets.push(number);
    else this.#orders.push({ sockets: [number], kind });
  }

  #flush(): void {
    if (this.#stream.backlogBytes > MAX_UNREAD_BYTES)
      this.#fail(overloaded("the gateway isn't reading its relay"));
    this.#stream.send(proto.RelayResponse.encode({ orders: this.#orders.splice(0) }).finish());
  }
}

/** A socket that the gateway holds. */
class RelayedSocket extends RequestGate<unknown> implements Stream<unknown> {
  readonly #order: (order: Order) => void;
  readonly #onSent: (() => void)[] = [];
  #onGone: (() => void)[] | undefined = [];

  isOpen = true;
  backlogBytes = 0;

  constructor(order: (order: Order) => void) {
    super((isBlocked) => order({ $case: "pause", value: isBlocked }));
    this.#order = order;
  }

  open(): void {}

  onGone(listener: () => void): void {
    if (this.#onGone) this.#onGone.push(listener);
    else listener();
  }

  send(message: Uint8Array, onSent?: () => void): void {
    if (!this.isOpen) return;

    if (onSent) this.#onSent.push(onSent);
    this.#order({ $case: onSent ? "messageWithReceipt" : "message", value: message });
  }

  end(failure?: Ending): void {
    if (!this.isOpen) return;

    this.isOpen = false;
    this.#order({ $case: "close", value: failure ?? NO_ERROR });
  }

  take(request: unknown): void {
    if (this.heldCount >= MAX_HELD_REQUESTS) this.end(TOO_MANY_REQUESTS);
    if (this.isOpen) this.receive(request);
  }

  takeReceipt(): void {
    this.#onSent.shift()?.();
  }

  /** The gateway's socket has closed. */
  close(): void {
    const listeners = this.#onGone ?? [];
    this.isOpen = false;
    this.#onGone = undefined;
    for (const listener of listeners) listener();
  }
}
