// A gRPC stream for each socket would cost more than the game that is played on it, so many share one.
import { type ClientDuplexStream, status } from "@grpc/grpc-js";
import { proto, SOCKET } from "@ladders/contracts";
import { type Ending, firstRequest, RpcError } from "@ladders/service-kit";
import { type SocketStream, TOO_LARGE } from "@ladders/service-kit/socket";
import type { Services } from "../services.js";

const RELAY_PATH = `/${proto.RelayServiceDefinition.fullName}/${proto.RelayServiceDefinition.methods.relay.name}`;

/** After this long a relay takes no new sockets, so that they spread over game-service's replicas. */
const OPEN_FOR_MS = 10_000;

const MAX_BATCH_BYTES = 64 * 1024;
/** More than an item of news takes in a batch, beside its message or its headers. */
const NEWS_BYTES = 64;

const BROKEN = "UNAVAILABLE: the gateway has lost its connection to game-service; attach again";

type Socket = SocketStream<Buffer>;
type News = NonNullable<proto.SocketNews["kind"]>;

/** Carries sockets to a game-service in another process. */
export class Relays {
  readonly #services: Services;
  readonly #maxMessageBytes: number;
  #newest: Relay | undefined;

  constructor(services: Services, maxMessageBytes: number) {
    this.#services = services;
    this.#maxMessageBytes = maxMessageBytes;
  }

  /** Resolves, once the socket has closed, with the gRPC code of its call. */
  async carry(socket: Socket, headers: Record<string, string>, requestId: string): Promise<status> {
    const attach = await firstRequest(socket);
    if (attach instanceof RpcError) throw attach;

    if (!this.#newest?.takesSockets)
      this.#newest = new Relay(this.#services, this.#maxMessageBytes, requestId);
    return this.#newest.carry(socket, headers, attach);
  }
}

interface Passenger {
  readonly socket: Socket;
  /** game-service has asked for that. */
  isPaused: boolean;
  /** game-service was last told that the socket has a backlog. */
  isBehind: boolean;
  code: status;
}

/** One `Relay` stream. It lasts for as long as it has sockets. */
class Relay {
  readonly #services: Services;
  readonly #maxMessageBytes: number;
  readonly #passengers = new Map<number, Passenger>();
  readonly #unsent: proto.SocketNews[] = [];
  #unsentBytes = 0;
  #call!: ClientDuplexStream<proto.RelayRequest, proto.RelayResponse>;
  #nextNumber = 0;
  #takesSocketsUntil = performance.now() + OPEN_FOR_MS;

  constructor(services: Services, maxMessageBytes: number, requestId: string) {
    this.#services = services;
    this.#maxMessageBytes = maxMessageBytes;

    const ending = services.call("game", requestId, (client) => {
      this.#call = client.makeBidiStreamRequest(RELAY_PATH, encodeRequest, proto.RelayResponse.decode);
      return this.#call.on("data", ({ orders }) => this.#carryOut(orders)).on("drain", () => this.#readOn());
    });
    void ending
      .catch((error: unknown) => services.statusOf(error, requestId))
      .then(({ code, details }) => {
        // Whatever ended the relay, a socket can attach again.
        const failure = { code: status.UNAVAILABLE, details: code === status.UNAVAILABLE ? details : BROKEN };
        for (const passenger of this.#passengers.values()) this.#end(passenger, failure);
      });
  }

  get takesSockets(): boolean {
    return this.#nextNumber < SOCKET.perRelay && performance.now() < this.#takesSocketsUntil;
  }

  carry(socket: Socket, headers: Record<string, string>, attach: Buffer): Promise<status> {
    const number = this.#nextNumber++;
    const passenger = { socket, isPaused: false, isBehind: false, code: status.CANCELLED };
    this.#passengers.set(number, passenger);

    const pass = (message: Buffer | RpcError) => {
      if (message instanceof RpcError) this.#end(passenger, this.#services.statusOf(message, ""));
      else this.#tell(number, { $case: "message", value: message }, message.length);
      if (this.#call.writableNeedDrain) socket.pause();
    };
    this.#tell(number, { $case: "opened", value: { headers } }, JSON.stringify(headers).length);
    pass(attach);
    socket.onRequest(pass);

    return new Promise((resolve) =>
      socket.onGone(() => {
        this.#remove(number);
        resolve(passenger.code);
      }),
    );
  }

  #carryOut(orders: readonly proto.SocketOrder[]): void {
    for (const { sockets, kind } of orders) {
      for (const number of sockets) {
        const passenger = this.#passengers.get(number);
        if (!passenger || !kind) continue;

        if (kind.$case === "close") this.#end(passenger, kind.value);
        else if (kind.$case === "pause") this.#pause(passenger, kind.value);
        else this.#send(number, passenger, kind.value, kind.$case === "messageWithReceipt");
      }
    }
  }

  #send(number: number, passenger: Passenger, message: Uint8Array, wantsReceipt: boolean): void {
    const { socket } = passenger;
    const tellBacklog = () => {
      const { backlogBytes } = socket;
      if (backlogBytes > 0 || passenger.isBehind)
        this.#tell(number, { $case: "backlogBytes", value: backlogBytes });
      passenger.isBehind = backlogBytes > 0;
    };
    const giveReceipt = () => {
      tellBacklog();
      this.#tell(number, { $case: "receipt", value: true });
    };

    socket.send(message, wantsReceipt ? giveReceipt : undefined);
    tellBacklog();
  }

  #pause(passenger: Passenger, isPaused: boolean): void {
    passenger.isPaused = isPaused;
    if (isPaused) passenger.socket.pause();
    else passenger.socket.resume();
  }

  #readOn(): void {
    for (const { socket, isPaused } of this.#passengers.values()) if (!isPaused) socket.resume();
  }

  #end(passenger: Passenger, ending: Ending): void {
    // The next attach should try another replica.
    if (ending.code === status.UNAVAILABLE) this.#takesSocketsUntil = 0;

    passenger.code = ending.code;
    passenger.socket.end(ending.code === status.OK ? undefined : ending);
  }

  #remove(number: number): void {
    this.#passengers.delete(number);
    this.#tell(number, { $case: "closed", value: true });
    if (this.#passengers.size > 0) return;

    this.#takesSocketsUntil = 0;
    this.#call.cancel();
  }

  /** A batch over game-service's limit would end the relay for all its sockets. */
  #tell(socket: number, kind: News, contentBytes = 0): void {
    const bytes = NEWS_BYTES + contentBytes;
    if (bytes > this.#maxMessageBytes) return void this.#passengers.get(socket)?.socket.end(TOO_LARGE);
    if (this.#unsentBytes + bytes > Math.min(this.#maxMessageBytes, MAX_BATCH_BYTES)) this.#flush();

    if (this.#unsent.push({ socket, kind }) === 1) setImmediate(() => this.#flush());
    this.#unsentBytes += bytes;
  }

  #flush(): void {
    const news = this.#unsent.splice(0);
    this.#unsentBytes = 0;
    if (news.length > 0 && this.#passengers.size > 0) this.#call.write({ news });
  }
}

function encodeRequest(request: proto.RelayRequest): Buffer {
  return Buffer.from(proto.RelayRequest.encode(request).finish());
}
