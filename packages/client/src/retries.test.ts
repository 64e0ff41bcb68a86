import { once } from "node:events";
import { setTimeout as sleep } from "node:timers/promises";
import { createServer, ServerError, Status } from "nice-grpc";
import { describe, expect, it, onTestFinished } from "vitest";
import { connect, proto, watchGame } from "./index.js";

const unavailable = () => new ServerError(Status.UNAVAILABLE, "UNAVAILABLE: Redis can't be reached; retry");

/** A real gRPC server whose answers the test scripts. */
async function serve(handlers) {
  const server = createServer();
  const methods = Object.entries(proto.GameServiceDefinition.methods).filter(([name]) => name in handlers);
  server.add({ ...proto.GameServiceDefinition, methods: Object.fromEntries(methods) }, handlers);

  const address = `127.0.0.1:${await server.listen("127.0.0.1:0")}`;
  onTestFinished(() => server.forceShutdown());
  return address;
}

async function clientOf(handlers) {
  const client = connect({ game: await serve(handlers) });
  onTestFinished(client.close);
  return client;
}

/** A handler that fails twice, and keeps the requests that it got. */
function flaky() {
  const requests = [];
  const handler = async (request) => {
    if (requests.push(request) <= 2) throw unavailable();
    return {};
  };
  return { requests, handler };
}

const untilCancelled = (_request, { signal }) => once(signal, "abort").then(() => ({}));

describe("a call", () => {
  it.each([
    ["createGame", {}, "requestId"],
    ["joinGame", {}, "clientSeed"],
    ["roll", { moveNumber: 3 }, "moveNumber"],
  ])("%s is sent again, exactly as it was", async (method, request, field) => {
    const { requests, handler } = flaky();
    const client = await clientOf({ [method]: handler });

    await client.game[method](request);

    expect(requests).toEqual([requests[0], requests[0], requests[0]]);
    expect(requests[0][field]).toBeTruthy();
  });

  it.each([
    ["createPlayer", { name: "Ann" }, {}],
    ["roll", { moveNumber: 0 }, {}],
    ["getGame", {}, { retry: false }],
  ])("%s isn't repeated with %j and %j", async (method, request, options) => {
    const { requests, handler } = flaky();
    const client = await clientOf({ [method]: handler });

    await expect(client.game[method](request, options)).rejects.toMatchObject({
      name: "LaddersError",
      reason: "UNAVAILABLE",
    });
    expect(requests).toHaveLength(1);
  });

  it("ends at its deadline, by its signal, or when the client is closed", async () => {
    const client = await clientOf({ roll: untilCancelled });
    const roll = (options) => client.game.roll({ moveNumber: 1, wait: true }, options);

    await expect(roll({ timeoutMs: 20 })).rejects.toMatchObject({ reason: "DEADLINE_EXCEEDED", code: 4 });
    await expect(roll({ signal: AbortSignal.timeout(20) })).rejects.toMatchObject({ name: "TimeoutError" });

    const parked = roll({});
    client.close();
    await expect(parked).rejects.toThrow("this client has been closed");
  });

  it("isn't cut short by a deadline that is too far off for a timer", async () => {
    const client = await clientOf({ createPlayer: () => sleep(20, { token: "made" }) });

    const { token } = await client.game.createPlayer({}, { timeoutMs: Number.MAX_SAFE_INTEGER });

    expect(token).toBe("made");
  });

  it("blames a token or request id that can't be sent, and not the server", async () => {
    const client = await clientOf({ getGame: async () => ({}) });
    const readFromFile = client.withToken("a.b.c\n");

    await expect(readFromFile.game.getGame({})).rejects.toMatchObject({ reason: "TOKEN_INVALID", code: 16 });
    await expect(watchGame(readFromFile, "id").next()).rejects.toMatchObject({ reason: "TOKEN_INVALID" });
    await expect(client.game.getGame({}, { requestId: "é" })).rejects.toThrow(
      "INVALID_REQUEST: the option requestId",
    );
  });

  it("takes turns over the replicas", async () => {
    const addresses = await Promise.all(
      ["one", "two"].map((id) => serve({ getGame: async () => ({ game: { id } }) })),
    );
    const client = connect({ game: addresses });
    onTestFinished(client.close);
    const nextTwo = async () =>
      [await client.game.getGame({}), await client.game.getGame({})].map(({ game }) => game.id).sort();

    await expect.poll(nextTwo).toEqual(["one", "two"]);
  });

  it("names a bad address or a bad field", async () => {
    const client = await clientOf({ roll: untilCancelled });

    expect(() => connect({ prize: "no port" })).toThrow("the address of prize-service must be host:port");
    await expect(client.game.roll({ moveNumber: 1.5 })).rejects.toMatchObject({ reason: "INVALID_REQUEST" });
  });
});

describe("a watch", () => {
  it("resumes after the last event that it yielded, and gives up only on a refusal", async () => {
    const endings = [
      unavailable(),
      new ServerError(Status.RESOURCE_EXHAUSTED, "READER_TOO_SLOW: read"),
      new ServerError(Status.NOT_FOUND, "GAME_NOT_FOUND: gone"),
    ];
    const client = await clientOf({
      async *watchGame({ afterSequence }) {
        yield { events: [{ sequence: afterSequence + 1 }, { sequence: afterSequence + 2 }] };
        yield { events: [] };
        throw endings.shift();
      },
    });
    const heard = [];

    const watching = (async () => {
      const onConnection = (connected) => heard.push(connected);
      for await (const { sequence } of watchGame(client, "id", { afterSequence: 4, onConnection }))
        heard.push(sequence);
    })();

    await expect(watching).rejects.toMatchObject({ reason: "GAME_NOT_FOUND" });
    expect(heard).toEqual([true, 5, 6, false, true, 7, 8, false, true, 9, 10]);
  });
});
