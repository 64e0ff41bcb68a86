// The least that a grpc-js server can do for this work: Play's messages, and the peers' game in memory.
// What Ladders costs beyond this is its own doing; the rest is the transport's.
import { Server, ServerCredentials, type ServerDuplexStream } from "@grpc/grpc-js";
import { proto } from "../../packages/contracts/src/index.js";
import type { HeardMove } from "../work.js";
import { parkingGame } from "./lockstep.js";

type PlayStream = ServerDuplexStream<proto.PlayRequest, Uint8Array>;

const BLANK_EVENT = proto.GameEvent.create();
const BLANK_MOVE = proto.Move.create();

class Table {
  readonly #roll = parkingGame((move) => this.#announce(move));
  readonly #streams: PlayStream[] = [];
  readonly #unsent: proto.GameEvent[] = [];

  seat(stream: PlayStream): void {
    const seat = this.#streams.push(stream) - 1;
    stream.write(new Uint8Array());
    stream.on("data", ({ action }: proto.PlayRequest) => {
      if (action?.$case !== "roll" || !this.#roll(seat, action.value.moveNumber)) stream.end();
    });
  }

  #announce({ seat, moveNumber, toCell }: HeardMove): void {
    if (this.#unsent.length === 0) setImmediate(() => this.#flush());

    const move = { ...BLANK_MOVE, playerId: String(seat), moveNumber, toCell };
    this.#unsent.push({ ...BLANK_EVENT, event: { $case: "moved", value: move } });
  }

  #flush(): void {
    const batch = proto.WatchGameResponse.encode({ events: this.#unsent.splice(0) }).finish();
    for (const stream of this.#streams) stream.write(batch);
  }
}

const tables = new Map<string, Table>();

function play(stream: PlayStream): void {
  stream.once("data", ({ action }: proto.PlayRequest) => {
    const gameId = action?.$case === "attach" ? action.value.gameId : "";
    const table = tables.get(gameId) ?? new Table();
    tables.set(gameId, table);
    table.seat(stream);
  });
}

const server = new Server({ "grpc.enable_channelz": 0 });
const path = `/${proto.GameServiceDefinition.fullName}/Play`;
const serialize = (bytes: Uint8Array) => Buffer.from(bytes.buffer, bytes.byteOffset, bytes.byteLength);
server.register(path, play, serialize, (bytes) => proto.PlayRequest.decode(bytes), "bidi");

server.bindAsync("127.0.0.1:0", ServerCredentials.createInsecure(), (error, port) => {
  if (error) throw error;
  console.log(JSON.stringify({ game: `127.0.0.1:${port}` }));
});
