// The least that a grpc-js server can do for this work: Play's messages, and the peers' game in memory.
// What Ladders costs beyond this is its own doing; the rest is the transport's.
import { Server, ServerCredentials, type ServerDuplexStream } from "@grpc/grpc-js";
import { proto } from "../../packages/contracts/src/index.js";
import { isOver, makeMove, mayRoll, newGame } from "./lockstep.js";

type PlayStream = ServerDuplexStream<proto.PlayRequest, Uint8Array>;

const BLANK_EVENT = proto.GameEvent.create();
const BLANK_MOVE = proto.Move.create();

class Table {
  readonly #game = newGame();
  readonly #streams: PlayStream[] = [];
  readonly #parkedSeats = new Set<number>();
  readonly #unsent: proto.GameEvent[] = [];

  seat(stream: PlayStream): void {
    const seat = this.#streams.push(stream) - 1;
    stream.write(new Uint8Array());
    stream.on("data", () => {
      this.#parkedSeats.add(seat);
      this.#playParkedRolls();
    });
  }

  #playParkedRolls(): void {
    for (const seat of this.#parkedSeats) {
      if (isOver(this.#game) || !mayRoll(this.#game, seat)) continue;

      this.#parkedSeats.delete(seat);
      const { moveNumber, toCell } = makeMove(this.#game, seat, 1 + Math.floor(Math.random() * 6));
      const move = { ...BLANK_MOVE, playerId: String(seat), moveNumber, toCell };
      if (this.#unsent.push({ ...BLANK_EVENT, event: { $case: "moved", value: move } }) === 1)
        setImmediate(() => this.#flush());
      this.#playParkedRolls();
    }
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
