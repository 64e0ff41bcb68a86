import { once } from "node:events";
import { buffer } from "node:stream/consumers";
import { proto } from "@ladders/contracts";
import { GIVEN_REQUEST_ID_HEADER, RpcError, SAME_PROCESS, toStatus } from "@ladders/service-kit";
import { describe, expect, test } from "vitest";
import {
  echo,
  GET_GAME,
  GRPC_WEB,
  post,
  startGateway,
  startPair,
  startUpstream,
  WATCH_GAME,
} from "../testing/start-gateway.js";

const OK_TRAILERS = "grpc-status: 0\r\ngrpc-message: OK\r\n";
const holdOpen = (call) => call.sendMetadata(call.metadata.clone());
const messageOf = ({ headers }) => decodeURIComponent(headers["grpc-message"]);

describe("a call", () => {
  test("passes both ways as opaque bytes, and ends with trailers", async () => {
    const { gateway } = await startPair(echo);
    const request = post(Buffer.from("not protobuf"));

    const { body } = await gateway.send(GET_GAME, request);

    const trailers = Buffer.from([0x80, 0, 0, 0, OK_TRAILERS.length, ...Buffer.from(OK_TRAILERS)]);
    expect(body).toEqual(Buffer.concat([request.body, trailers]));
  });

  test("goes to its own service", async () => {
    const [board, game, prize] = await Promise.all([echo, echo, echo].map(startUpstream));
    const { client } = await startGateway({
      LADDERS_BOARD_ADDRESS: board.address,
      LADDERS_GAME_ADDRESS: game.address,
      LADDERS_PRIZE_ADDRESS: prize.address,
    });

    await Promise.all([client.board.solveBoard({}), client.game.getGame({}), client.prize.getWallet({})]);

    const methods = [board, game, prize].map(({ calls }) =>
      calls.map((call) => call.getPath().split("/")[2]),
    );
    expect(methods).toEqual([["SolveBoard"], ["GetGame"], ["GetWallet"]]);
  });

  test("that is refused keeps its reason, its words in any script and its details", async () => {
    const refusal = toStatus(new RpcError("WAITING_FOR_PLAYERS", "Zoë 100% 李\r\nhas yet to play"), "id");
    const { gateway } = await startPair((call) => call.emit("error", refusal));

    await expect(gateway.client.game.roll({})).rejects.toMatchObject({
      reason: "WAITING_FOR_PLAYERS",
      detail: "Zoë 100% 李\r\nhas yet to play",
    });
    const { headers } = await gateway.send(GET_GAME, post());
    expect(Buffer.from(headers["grpc-status-details-bin"], "base64")).toEqual(
      refusal.metadata.get("grpc-status-details-bin")[0],
    );
  });

  test("that is refused at any length fits in the 4 KB of headers that nginx takes", async () => {
    const origin = `https://${`${"a".repeat(62)}.`.repeat(4)}b:65535`;
    const metadata = { awaited_player_ids: JSON.stringify(Array(4).fill("🐍".repeat(128))) };
    const refusal = toStatus(new RpcError("WAITING_FOR_PLAYERS", ", ".repeat(9000), { metadata }), "id");
    const { gateway } = await startPair((call) => call.emit("error", refusal), {
      LADDERS_ALLOWED_ORIGINS: origin,
    });

    const sent = post(undefined, { origin, "x-request-id": "r".repeat(128), connection: "keep-alive" });
    const { socket, headers } = await gateway.open(GET_GAME, sent);

    expect(headers["access-control-allow-origin"]).toBe(origin);
    expect(socket.bytesRead).toBeLessThanOrEqual(4096);
    await expect(gateway.client.game.roll({})).rejects.toMatchObject({
      reason: "WAITING_FOR_PLAYERS",
      metadata,
    });
  });

  test.each([
    "/ladders.prize.v1.PrizeService/SettleGame",
    "/ladders.prize.v1.PrizeService/%53ettleGame",
    "/ladders.prize.v1.PrizeService/GetWallet/../SettleGame",
    "/ladders.game.v1.GameService/Play",
    "/grpc.health.v1.Health/Check",
  ])("to %s is not passed on", async (path) => {
    const { gateway, upstream } = await startPair(echo);

    const { headers } = await gateway.send(path, post());

    expect(headers["grpc-status"]).toBe("12");
    expect(upstream.calls).toEqual([]);
  });

  test("moves to another replica when one is down, and says so plainly when all are", async () => {
    const [first, second] = await Promise.all([echo, echo].map(startUpstream));
    const gateway = await startGateway({ LADDERS_GAME_ADDRESS: `${first.address},${second.address}` });

    first.stop();
    for (let call = 0; call < 4; call++) await gateway.client.game.getGame({});
    expect(second.calls).toHaveLength(4);

    second.stop();
    await expect
      .poll(async () => messageOf(await gateway.send(GET_GAME, post())))
      .toBe("UNAVAILABLE: the gateway can't reach game-service; try again");
  });

  test("that a service refuses as UNAVAILABLE keeps the service's own words", async () => {
    const refusal = toStatus(new RpcError("UNAVAILABLE", "Redis can't be reached; retry"), "id");
    const { gateway } = await startPair((call) => call.emit("error", refusal));

    expect(messageOf(await gateway.send(GET_GAME, post()))).toBe(
      "UNAVAILABLE: Redis can't be reached; retry",
    );
  });
});

describe("headers", () => {
  async function metadataSeen(headers, env = {}) {
    const { gateway, upstream } = await startPair(echo, env);
    const response = await gateway.send(GET_GAME, post(undefined, headers));
    const { "user-agent": _, ...seen } = upstream.calls[0].metadata.getMap();
    return { seen, response };
  }

  test("only the token and the request id pass, and the caller can't choose their address", async () => {
    const { seen } = await metadataSeen({
      authorization: "Bearer abc",
      "x-request-id": "mine-1",
      "x-forwarded-for": "203.0.113.9",
      cookie: "secret=1",
    });

    expect(seen).toEqual({
      authorization: "Bearer abc",
      "x-request-id": "mine-1",
      "x-forwarded-for": "127.0.0.1",
      [SAME_PROCESS.header]: SAME_PROCESS.key,
    });
  });

  test("a trusted proxy vouches for the address that it saw, and no earlier one", async () => {
    const { seen } = await metadataSeen(
      { "x-forwarded-for": "198.51.100.1, 203.0.113.9" },
      { LADDERS_TRUSTED_PROXIES: "127.0.0.1" },
    );

    expect(seen["x-forwarded-for"]).toBe("203.0.113.9");
  });

  test.each([{}, { "x-request-id": "not an id" }])(
    "with %o a call gets a new id, which doesn't ask for a line in the log",
    async (headers) => {
      const { seen, response } = await metadataSeen(headers);

      expect(seen).not.toHaveProperty("x-request-id");
      expect(seen[GIVEN_REQUEST_ID_HEADER]).toMatch(/^[\da-f]{16}$/);
      expect(response.headers["x-request-id"]).toBe(seen[GIVEN_REQUEST_ID_HEADER]);
    },
  );

  test("a token that gRPC can't carry is invalid", async () => {
    const { gateway } = await startPair(echo);

    const response = await gateway.send(GET_GAME, post(undefined, { authorization: "Bearer é" }));

    expect(messageOf(response)).toMatch(/^TOKEN_INVALID: /);
  });
});

describe("grpc-timeout", () => {
  async function deadlineSeen(timeout) {
    const { gateway, upstream } = await startPair(echo);
    await gateway.send(GET_GAME, post(undefined, { "grpc-timeout": timeout }));
    return upstream.calls[0].getDeadline();
  }

  test.each(["1H", "60M", "3600S", "3600000m"])("of %s is the service's deadline", async (timeout) => {
    expect(((await deadlineSeen(timeout)) - Date.now()) / 3_600_000).toBeCloseTo(1, 1);
  });

  test.each(["99999999H", "600H", "soon", "-1S"])("of %s sets no deadline", async (timeout) => {
    expect(await deadlineSeen(timeout)).toBe(Number.POSITIVE_INFINITY);
  });

  test.each(["20m", "20000u", "0n"])("of %s ends a call, and names no inner address", async (timeout) => {
    const { gateway } = await startPair(() => {});

    const response = await gateway.send(GET_GAME, post(undefined, { "grpc-timeout": timeout }));

    expect(response.headers["grpc-status"]).toBe("4");
    expect(messageOf(response)).toBe("the call's timeout ran out");
  });
});

describe("a request's body", () => {
  test("may reach the message limit, and not pass it", async () => {
    const { gateway, upstream } = await startPair(echo, { LADDERS_MAX_MESSAGE_BYTES: "1024" });

    await gateway.send(GET_GAME, post(Buffer.alloc(1024)));
    for (const bytes of [1025, 3_000_000]) {
      expect(messageOf(await gateway.send(GET_GAME, post(Buffer.alloc(bytes))))).toBe(
        "INVALID_REQUEST: the request is over this server's limit of 1024 bytes",
      );
    }
    expect(upstream.calls).toHaveLength(1);
  });

  test.each([
    ["empty", []],
    ["cut short", [0, 0, 0, 0, 9, 1]],
    ["compressed", [1, 0, 0, 0, 0]],
    ["two messages", [0, 0, 0, 0, 0, 0, 0, 0, 0, 0]],
  ])("is refused when it is %s", async (_, bytes) => {
    const { gateway } = await startPair(echo);

    const response = await gateway.send(GET_GAME, {
      method: "POST",
      headers: GRPC_WEB,
      body: Buffer.from(bytes),
    });

    expect(messageOf(response)).toMatch(/^INVALID_REQUEST: the body must be exactly one/);
  });

  test("is refused with a content type that any site's form could send", async () => {
    const { gateway, upstream } = await startPair(echo);

    const { status } = await gateway.send(GET_GAME, post(undefined, { "content-type": "text/plain" }));

    expect(status).toBe(415);
    expect(upstream.calls).toEqual([]);
  });
});

describe("a stream", () => {
  test("has its headers before any message, and is cancelled when the browser goes", async () => {
    const { gateway, upstream } = await startPair(holdOpen);

    const response = await gateway.open(WATCH_GAME, post());
    expect(upstream.calls[0].cancelled).toBe(false);

    response.destroy();
    await expect.poll(() => upstream.calls[0].cancelled).toBe(true);
  });

  test("holds the service back while the browser doesn't read, and then loses nothing", async () => {
    const message = Buffer.alloc(256 * 1024);
    const total = 256;
    let sent = 0;
    const { gateway } = await startPair(async (call) => {
      if (call.getPath() === GET_GAME) return echo(call);
      for (; sent < total; sent++) if (!call.write(message)) await once(call, "drain");
      call.end();
    });

    const response = await gateway.open(WATCH_GAME, post());
    // Other calls get through meanwhile. The stream has stalled once many in a row see no progress.
    for (let stalledCalls = 0, seen = -1; stalledCalls < 30; seen = sent) {
      await gateway.send(GET_GAME, post());
      stalledCalls = sent === seen ? stalledCalls + 1 : 0;
    }
    expect(sent).toBeLessThan(total);

    expect((await buffer(response)).length).toBe(total * (5 + message.length) + 5 + OK_TRAILERS.length);
  });

  test("delivers its messages before its error", async () => {
    const batch = proto.WatchGameResponse.encode({ events: [] }).finish();
    const { gateway } = await startPair((call) => {
      call.write(batch, () => call.emit("error", toStatus(new RpcError("READER_TOO_SLOW", "resume"), "id")));
    });

    const stream = gateway.client.game.watchGame({})[Symbol.asyncIterator]();

    expect((await stream.next()).value).toEqual({ events: [] });
    await expect(stream.next()).rejects.toMatchObject({ reason: "READER_TOO_SLOW" });
  });

  test("ends with UNAVAILABLE at shutdown, while a unary call may finish", async () => {
    const { gateway, upstream } = await startPair(holdOpen);
    const watch = await gateway.open(WATCH_GAME, post());
    const unary = await gateway.open(GET_GAME, post());

    const stopped = gateway.stop();
    expect(String(await buffer(watch))).toMatch(
      /grpc-status: 14\r\ngrpc-message: UNAVAILABLE%3A%20the%20server/,
    );

    echo(upstream.calls[1]);
    expect(String(await buffer(unary))).toContain(OK_TRAILERS);
    await stopped;
  });
});
