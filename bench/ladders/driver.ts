import { randomBytes } from "node:crypto";
import { once } from "node:events";
import { Client, credentials, Metadata } from "@grpc/grpc-js";
import { WebSocket } from "ws";
import type * as shipped from "../../packages/client/src/index.js";
import { boardToProto, SOCKET } from "../../packages/contracts/src/index.js";
import { Tokens } from "../../packages/service-kit/src/auth/tokens.js";
import type { Roll } from "../work.js";
import { type CreateDriver, PLAYERS_PER_GAME } from "../work.js";
import { connect, playEagerly, proto } from "./shipped-client.js";

const TOKEN_LIFETIME_SECONDS = 3600;
/** Gives ids as long as a guest's. */
const PLAYER_ID_BYTES = 8;
const SERVICE = `/${proto.GameServiceDefinition.fullName}`;

// Without a pool of its own, a client would share the connection of every other.
const CHANNEL_OPTIONS = {
  "grpc.use_local_subchannel_pool": 1,
  "grpc.enable_retries": 0,
  "grpc.enable_http_proxy": 0,
  "grpc.enable_channelz": 0,
};

interface Seat {
  readonly address: string;
  readonly socketUrl?: string | undefined;
  readonly gameId: string;
  readonly token: string;
}

type OnEvent = (event: shipped.proto.GameEvent) => void;

/** Each resolves once its player is connected. Nothing listens for a stream's error, so it ends the process. */
export const WAYS_TO_PLAY = {
  stream: onPlayStream,
  socket: onSocket,
  unary: byUnaryCalls,
  client: (seat: Seat, onEvent: OnEvent) => withShippedClient({ ...seat, socketUrl: undefined }, onEvent),
  socketClient: withShippedClient,
};

export const createDriver: CreateDriver = (address, variant, board, socketUrl) => {
  const play = WAYS_TO_PLAY[variant as keyof typeof WAYS_TO_PLAY];
  const tokens = new Tokens(process.env.LADDERS_TOKEN_SECRET ?? "");
  const lobby = connect({ game: address });

  async function caller(id: string) {
    const player = { id, name: "Bench", role: "player", guest: false } as const;
    return lobby.withToken(await tokens.mint(player, TOKEN_LIFETIME_SECONDS));
  }

  return {
    parksRolls: true,
    async createGame() {
      const playerIds = Array.from({ length: PLAYERS_PER_GAME }, () =>
        randomBytes(PLAYER_ID_BYTES).toString("hex"),
      );
      const players = await Promise.all(playerIds.map(caller));

      const { game } =
        (await players[0]?.game.createGame({
          boardSource: { $case: "board", value: boardToProto(board) },
          autoStartPlayers: PLAYERS_PER_GAME,
        })) ?? {};
      const gameId = game?.id ?? "";
      for (const player of players) await player.game.joinGame({ gameId });

      return (seat, hear) =>
        play({ address, socketUrl, gameId, token: players[seat]?.token ?? "" }, ({ event }) => {
          if (event?.$case !== "moved") return;

          const { playerId, moveNumber, toCell } = event.value;
          hear({ seat: playerIds.indexOf(playerId), moveNumber, toCell });
        });
    },
  };
};

async function onPlayStream(seat: Seat, onEvent: OnEvent): Promise<Roll> {
  const { client, metadata } = dial(seat);
  const stream = client.makeBidiStreamRequest(
    `${SERVICE}/Play`,
    encoder<shipped.proto.PlayRequest>(proto.PlayRequest),
    proto.PlayResponse.decode,
    metadata,
  );

  stream.on("data", ({ events, refusals: [refusal] }: shipped.proto.PlayResponse) => {
    if (refusal) throw new Error(refusal.message);
    events.forEach(onEvent);
  });
  stream.write({ action: { $case: "attach", value: proto.PlayAttach.create({ gameId: seat.gameId }) } });
  await once(stream, "data");

  return (moveNumber) => stream.write({ action: { $case: "roll", value: { moveNumber, wait: true } } });
}

async function onSocket({ socketUrl = "", gameId, token }: Seat, onEvent: OnEvent): Promise<Roll> {
  const socket = new WebSocket(socketUrl, SOCKET.protocol);
  const send = (action: shipped.proto.PlayRequest["action"]) =>
    socket.send(proto.PlayRequest.encode({ action }).finish());

  socket.on("message", (bytes: Buffer) => {
    const { events, refusals } = proto.PlayResponse.decode(bytes);
    if (refusals[0]) throw new Error(refusals[0].message);
    events.forEach(onEvent);
  });
  socket.on("close", (code, reason) => {
    if (code !== SOCKET.endCode) throw new Error(`a socket was closed with ${code} ${reason}`);
  });

  await once(socket, "open");
  send({ $case: "attach", value: proto.PlayAttach.create({ gameId, token }) });
  await once(socket, "message");

  return (moveNumber) => send({ $case: "roll", value: { moveNumber, wait: true } });
}

async function byUnaryCalls(seat: Seat, onEvent: OnEvent): Promise<Roll> {
  const { gameId } = seat;
  const { client, metadata } = dial(seat);
  const stream = client.makeServerStreamRequest(
    `${SERVICE}/WatchGame`,
    encoder<shipped.proto.WatchGameRequest>(proto.WatchGameRequest),
    proto.WatchGameResponse.decode,
    { gameId, afterSequence: 0 },
    metadata,
  );

  stream.on("data", ({ events }: shipped.proto.WatchGameResponse) => events.forEach(onEvent));
  await once(stream, "data");

  const encode = encoder<shipped.proto.RollRequest>(proto.RollRequest);
  return (moveNumber) => {
    const request = { gameId, moveNumber, wait: true };
    client.makeUnaryRequest(
      `${SERVICE}/Roll`,
      encode,
      proto.RollResponse.decode,
      request,
      metadata,
      (error) => {
        if (error) throw error;
      },
    );
  };
}

/** `playEagerly` sends its own rolls, so it is only told when to begin, and can only be eager. */
async function withShippedClient(
  { address, socketUrl, gameId, token }: Seat,
  onEvent: OnEvent,
): Promise<Roll> {
  const client = connect({ game: address, socket: socketUrl, token });
  const { game } = await client.game.getGame({ gameId });

  return (moveNumber) => {
    if (moveNumber === 1) void playEagerly(client, game ?? gameId, { onEvent });
  };
}

function dial({ address, token }: Seat): { client: Client; metadata: Metadata } {
  const metadata = new Metadata();
  metadata.set("authorization", `Bearer ${token}`);
  return { client: new Client(address, credentials.createInsecure(), CHANNEL_OPTIONS), metadata };
}

function encoder<Message>(codec: { encode(message: Message): { finish(): Uint8Array } }) {
  return (message: Message) => Buffer.from(codec.encode(message).finish());
}
