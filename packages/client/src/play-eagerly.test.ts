import { Status } from "nice-grpc";
import { expect, test } from "vitest";
import { LaddersError, playEagerly, proto } from "./index.js";
import { clientOf, unavailable } from "./testing/mock-server.js";

const ANN = `e30.${Buffer.from('{"sub":"ann"}').toString("base64url")}.signature`;
const game = proto.Game.create({
  status: proto.GameStatus.GAME_STATUS_RUNNING,
  seats: [{ playerId: "ann", state: proto.SeatState.SEAT_STATE_TO_ROLL }],
});

async function annOf(play) {
  return (await clientOf({ play })).withToken(ANN);
}

async function* answerEach(requests) {
  for await (const _ of requests) yield { events: [{ sequence: 1 }] };
}

// It looks just like a lost connection, as when `think` itself calls a server.
const own = new LaddersError("UNAVAILABLE", Status.UNAVAILABLE, "from another call");
const fail = () => {
  throw own;
};

test.each([
  ["think rejects", { think: async () => fail() }],
  ["think throws", { think: fail }],
  ["onEvent throws", { onEvent: fail }],
  ["onConnection throws on connecting", { onConnection: (connected) => connected && fail() }],
])("play ends with the caller's error when %s", { timeout: 5000 }, async (_, options) => {
  await expect(playEagerly(await annOf(answerEach), game, options)).rejects.toBe(own);
});

test("play ends with the caller's error while the server is away", { timeout: 5000 }, async () => {
  const ann = await annOf(async function* () {
    yield {};
    throw unavailable();
  });
  let stopThinking = fail;
  const think = () =>
    new Promise((_, reject) => {
      stopThinking = () => reject(own);
    });

  for (const whenLost of [fail, () => stopThinking()]) {
    const onConnection = (connected) => connected || whenLost();
    await expect(playEagerly(ann, game, { think, onConnection })).rejects.toBe(own);
  }
});

test("a roll's refusal is thrown with its metadata", async () => {
  const refusal = { reason: "DICE_SCRIPT_EXHAUSTED", metadata: { move_number: "1" } };
  const ann = await annOf(async function* () {
    yield { refusals: [{ ...refusal, message: "DICE_SCRIPT_EXHAUSTED: no dice" }] };
  });

  await expect(playEagerly(ann, game)).rejects.toMatchObject({ ...refusal, detail: "no dice" });
});
