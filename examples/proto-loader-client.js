// A client made from the protos alone, as one in any other language would be: two guests play a game.
//   npm run proto-loader
import { fileURLToPath } from "node:url";
import grpc from "@grpc/grpc-js";
import { loadSync } from "@grpc/proto-loader";

const protos = fileURLToPath(new URL("proto", import.meta.resolve("ladders/package.json")));
const definitions = loadSync("ladders/game/v1/game_service.proto", {
  includeDirs: [protos],
  defaults: true,
  enums: String,
  longs: Number,
});

const methods = /** @type {grpc.ServiceDefinition} */ (definitions["ladders.game.v1.GameService"]);
const GameService = grpc.makeClientConstructor(methods, "GameService");
const address = process.env.LADDERS_GAME_ADDRESS ?? "127.0.0.1:7402";
const client = new GameService(address, grpc.credentials.createInsecure(), {
  // With `https_proxy` set, grpc-js would send even a call to this machine through the proxy.
  "grpc.enable_http_proxy": /^(127\.[\d.]+|localhost|\[::1\]):/.test(address) ? 0 : 1,
});

/**
 * Without generated code there are no types, so these are the fields that this example reads.
 * @typedef {{ name: string, state: string, cell: number, moves: number }} Seat
 * @typedef {{ token: string, game: { id: string, seats: Seat[] } }} Reply
 */

/** @type {(method: string, request: object, token?: string) => Promise<Reply>} */
const call = (method, request, token) => {
  const metadata = new grpc.Metadata();
  if (token) metadata.set("authorization", `Bearer ${token}`);

  return new Promise((resolve, reject) => {
    /** @type {(error: grpc.ServiceError | null, reply: Reply) => void} */
    const answer = (error, reply) => (error ? reject(error) : resolve(reply));
    client[method](request, metadata, answer);
  });
};

/** @type {(gameId: string, token: string) => Promise<void>} */
const playToTheEnd = async (gameId, token) => {
  try {
    // `wait` holds a roll until the others have moved, and its number makes it safe to send again.
    for (let moveNumber = 1; ; moveNumber++) await call("Roll", { gameId, moveNumber, wait: true }, token);
  } catch (error) {
    // Every refusal's message starts with its reason.
    if (!(/** @type {grpc.ServiceError} */ (error).details?.startsWith("GAME_OVER:"))) throw error;
  }
};

const guests = [await call("CreatePlayer", { name: "Ada" }), await call("CreatePlayer", { name: "Ben" })];
const created = await call("CreateGame", { autoStartPlayers: 2 }, guests[0].token);
const gameId = created.game.id;

for (const { token } of guests) await call("JoinGame", { gameId, clientSeed: crypto.randomUUID() }, token);
await Promise.all(guests.map(({ token }) => playToTheEnd(gameId, token)));

const { game } = await call("GetGame", { gameId });
for (const { name, state, cell, moves } of game.seats) {
  console.log(`${name} ${state === "SEAT_STATE_WON" ? "won" : "lost"} on cell ${cell} after ${moves} moves`);
}

client.close();
