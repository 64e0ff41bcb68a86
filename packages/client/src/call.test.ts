import { once } from "node:events";
import { setTimeout as sleep } from "node:timers/promises";
import { encodeErrorDetails } from "@ladders/contracts";
import { ServerError, Status } from "nice-grpc";
import { describe, expect, it, onTestFinished, vi } from "vitest";
import { callUnary, OpenCalls } from "./call.js";
import { connect, LaddersError, watchGame } from "./index.js";
import { clientOf, serve, unavailable, webClientOf } from "./testing/mock-server.js";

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

  it("is given longer each time that it times out, so that a slow server gets to answer", async () => {
    vi.useFakeTimers();
    onTestFinished(vi.useRealTimers);
    const getGame = vi.fn(
      (_request, { signal }) =>
        new Promise((resolve, reject) => {
          setTimeout(resolve, 15_000, "answered");
          signal.addEventListener("abort", reject);
        }),
    );
    const route = {
      replicas: { next: () => ({ address: "slow", methods: { getGame } }) },
      method: "getGame",
      isIdempotent: true,
      check: (request) => request,
      timeoutMs: 120_000,
      openCalls: new OpenCalls(),
    };

    const [answer] = await Promise.all([callUnary(route, {}, {}), vi.runAllTimersAsync()]);

    expect([answer, getGame.mock.calls.length]).toEqual(["answered", 3]);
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

describe("a server's error", () => {
  const metadata = { next_move_number: "4" };
  const details = encodeErrorDetails("WRONG_MOVE_NUMBER", "reworded by a proxy", metadata);
  const expected = { reason: "WRONG_MOVE_NUMBER", code: Status.FAILED_PRECONDITION, metadata };

  function refuse(_request, { trailer }) {
    trailer.set("grpc-status-details-bin", details);
    throw new ServerError(Status.FAILED_PRECONDITION, "reworded by a proxy");
  }

  it("gives its reason and metadata from the trailer, on calls and streams", async () => {
    const client = await clientOf({
      roll: refuse,
      async *watchGame(request, context) {
        yield refuse(request, context);
      },
    });

    await expect(client.game.roll({})).rejects.toMatchObject(expected);
    await expect(watchGame(client, "id").next()).rejects.toMatchObject(expected);
  });

  it("gives them over gRPC-Web too", async () => {
    const trailer = { "grpc-status": 9, "grpc-status-details-bin": Buffer.from(details).toString("base64") };
    const client = await webClientOf((_, response) => response.writeHead(200, trailer).end());

    await expect(client.game.roll({})).rejects.toMatchObject(expected);
  });

  it("is known by its message if the trailer is unreadable", async () => {
    const client = await clientOf({
      roll(_request, { trailer }) {
        trailer.set("grpc-status-details-bin", new Uint8Array([0xff]));
        throw new ServerError(Status.FAILED_PRECONDITION, "GAME_OVER: join another");
      },
    });

    const error = await client.game.roll({}).catch((thrown) => thrown);

    expect([error.reason, error.detail, error.metadata]).toEqual(["GAME_OVER", "join another", {}]);
  });
});

describe("an error of the caller's own", () => {
  const own = new LaddersError("UNAVAILABLE", Status.UNAVAILABLE, "from another call");
  const fail = () => {
    throw own;
  };

  it.each([new TypeError("a bug"), own, AbortSignal.abort().reason])(
    "in its stream of requests comes back as it is: $name",
    async (error) => {
      const client = await clientOf({
        async *play(requests) {
          for await (const _ of requests) yield {};
        },
      });
      async function* requests() {
        yield {};
        throw error;
      }

      const playing = (async () => {
        for await (const _ of client.game.play(requests()));
      })();

      await expect(playing).rejects.toBe(error);
    },
  );

  it.each(["onHeader", "onTrailer"])("in %s fails the call, with no retry", async (callback) => {
    const getGame = vi.fn(async () => ({}));
    const answer = vi.fn((_, response) => {
      const emptyMessage = "\x00\x00\x00\x00\x00";
      response.end(Buffer.from(`${emptyMessage}\x80\x00\x00\x00\x0fgrpc-status:0\r\n`, "latin1"));
    });

    for (const client of [await clientOf({ getGame }), await webClientOf(answer)]) {
      await expect(client.game.getGame({}, { [callback]: fail })).rejects.toBe(own);
    }
    expect([getGame.mock.calls.length, answer.mock.calls.length]).toEqual([1, 1]);
  });

  it("in a request isn't blamed on the server, over either transport", async () => {
    for (const client of [await clientOf({ createGame: fail }), await webClientOf(fail)]) {
      const creating = client.game.createGame({ diceScripts: 7 }, { timeoutMs: 1000 });

      await expect(creating).rejects.toMatchObject({ reason: "INVALID_REQUEST" });
    }
  });
});

it("a failed fetch is UNAVAILABLE, and is retried", async () => {
  const hangUp = vi.fn((request) => request.socket.destroy());
  const client = await webClientOf(hangUp);
  await expect(client.game.getGame({}, { retry: false })).rejects.toMatchObject({ reason: "UNAVAILABLE" });

  const refusal = { "grpc-status": 5, "grpc-message": "GAME_NOT_FOUND: gone" };
  hangUp
    .mockImplementationOnce((request) => request.socket.destroy())
    .mockImplementationOnce((_, response) => response.writeHead(200, refusal).end());
  await expect(client.game.getGame({})).rejects.toMatchObject({ reason: "GAME_NOT_FOUND" });
});
