import { once } from "node:events";
import { text } from "node:stream/consumers";
import { gzipSync } from "node:zlib";
import { proto } from "@ladders/contracts";
import { RpcError, toStatus } from "@ladders/service-kit";
import { describe, expect, test } from "vitest";
import { echo, GET_GAME, post, startPair, WATCH_GAME } from "../testing/start-gateway.js";

const CREATE_GAME = GET_GAME.replace("GetGame", "CreateGame");

const json = (body, headers = {}) => ({
  method: "POST",
  headers: { "content-type": "application/json", ...headers },
  body,
});
const answerWith = (bytes) => (call) => call.write(Buffer.from(bytes), () => call.end());
const answerEmpty = answerWith("");
const refuseWith = (reason, metadata) => (call) =>
  call.emit("error", toStatus(new RpcError(reason, "no", { metadata }), "id"));
const answerOf = ({ status, body }) => ({ status, ...JSON.parse(body) });

describe("a call in JSON", () => {
  test("reaches the service alike, however it was typed or saved", async () => {
    const { gateway, upstream } = await startPair(answerEmpty);
    const clean = '{"gameId": "Zoë"}';
    const message = encodeURIComponent(clean);
    const binary = Buffer.from(proto.GetGameRequest.encode({ gameId: "Zoë" }).finish());

    const ways = [
      ["", json(clean)],
      ["", json('{"game_id": "Zoë"}\r\n', { "content-type": "Application/JSON; charset=utf-8" })],
      ["", json(`\ufeff${clean}`)],
      ["", json(Buffer.from(`\ufeff${clean}`, "utf16le"))],
      ["", { headers: { "content-length": Buffer.byteLength(clean) }, body: clean }],
      [`?message=${message}`, {}],
      ["", json(gzipSync(clean), { "content-encoding": "gzip" })],
      [`?connect=v1&compression=gzip&base64=1&message=${gzipSync(clean).toString("base64url")}`, {}],
      [`?connect=v1&encoding=proto&base64=1&message=${binary.toString("base64url")}&_=1`, {}],
    ];
    for (const [query, options] of ways)
      expect((await gateway.send(GET_GAME + query, options)).status).toBe(200);

    expect(upstream.calls.map(({ request }) => request)).toEqual(ways.map(() => binary));
  });

  test("may be empty, and its answer spells out the defaults", async () => {
    const { gateway } = await startPair(answerEmpty);

    for (const options of [json(""), json(" \n"), {}]) {
      const answer = answerOf(await gateway.send("/ladders.prize.v1.PrizeService/GetWallet", options));
      expect(answer).toMatchObject({ status: 200, balanceCents: "0", wins: 0 });
    }
  });

  test("with a bad field is refused by that field's path, and isn't passed on", async () => {
    const { gateway, upstream } = await startPair(answerEmpty);

    for (const [request, field, problem] of [
      [{ bord: {} }, "bord", "isn't a field of CreateGameRequest, which has request_id, mode, board,"],
      [{ board: { snakes: [{}, { hed: 9 }] } }, "board.snakes[1].hed", "isn't a field of Snake"],
      [{ mode: "TURN_BASED" }, "mode", "must be one of GAME_MODE_UNSPECIFIED, GAME_MODE_LOCKSTEP"],
      [{ turnTimeout: 5 }, "turn_timeout", 'must be seconds as text, such as "1.5s"'],
      [{ diceScripts: [{ dice: [1, 2.5] }] }, "dice_scripts[0].dice[1]", "must be a whole number"],
      [{ invitedPlayerIds: "ada" }, "invited_player_ids", "must be a list"],
      [{ payPrizes: "false" }, "pay_prizes", "must be true or false"],
      [{ board: "classic" }, "board", "must be an object"],
    ]) {
      expect(answerOf(await gateway.send(CREATE_GAME, json(JSON.stringify(request))))).toMatchObject({
        status: 400,
        message: expect.stringContaining(`INVALID_REQUEST: ${field} ${problem}`),
        metadata: { field },
      });
    }
    expect(upstream.calls).toEqual([]);
  });

  test("that can't be understood is told why, and isn't passed on", async () => {
    const { gateway, upstream } = await startPair(answerEmpty, { LADDERS_MAX_MESSAGE_BYTES: "1024" });
    const typed = (contentType) => json("{}", { "content-type": contentType });

    for (const [path, options, status, words] of [
      [CREATE_GAME, json("{name: Ada}"), 400, "the request isn't JSON"],
      [CREATE_GAME, json("[]"), 400, "must be a JSON object"],
      [CREATE_GAME, json('{"board": {}, "boardName": "quick"}'), 400, "by board and board_name"],
      [CREATE_GAME, json('{"payPrizes": true, "pay_prizes": false}'), 400, "pay_prizes"],
      [CREATE_GAME, json('{"payPrizes": true, "payPrizes": false}'), 400, "payPrizes"],
      [CREATE_GAME, json(Buffer.from('{"requestId": "Zoë"}', "latin1")), 400, "isn't text in UTF-8"],
      [CREATE_GAME, json(" ".repeat(1025)), 400, "limit of 1024 bytes"],
      [CREATE_GAME, json("{}", { "content-encoding": "gzip" }), 400, "isn't in gzip"],
      [
        CREATE_GAME,
        json(gzipSync(" ".repeat(1025)), { "content-encoding": "gzip" }),
        400,
        "limit of 1024 bytes",
      ],
      [CREATE_GAME, json("{}", { "content-encoding": "br" }), 501, "must be gzip or identity"],
      [`${CREATE_GAME}?boardName=quick`, json("{}"), 400, `the URL can't take "boardName"`],
      [`${GET_GAME}?message={}`, json("{}"), 400, "not both"],
      [CREATE_GAME, {}, 405, "call this method with POST"],
      [CREATE_GAME, typed("application/x-www-form-urlencoded"), 415, '"content-type: application/json"'],
      [CREATE_GAME, { method: "POST" }, 415, "content type is missing"],
      [CREATE_GAME, typed("application/connect+json"), 415, "or application/proto"],
      [WATCH_GAME, typed("application/proto"), 415, "or application/connect+proto"],
      [`${CREATE_GAME}s`, json("{}"), 404, "no such method"],
      ["/createGame", json("{}"), 404, `did you mean ${CREATE_GAME}?`],
      ["/ladders.game.v1.GameService/GetWallet", {}, 404, "mean /ladders.prize.v1.PrizeService/GetWallet?"],
      ["/ladders.game.v1.GameService/Play", json("{}"), 404, "on the WebSocket at /play"],
      ["/ladders.prize.v1.PrizeService/SettleGame", json("{}"), 404, "no such method"],
      ["/ladders.prize.v1.CampaignService/HoldSeats", {}, 404, "no such method"],
    ]) {
      const answer = answerOf(await gateway.send(path, options));
      expect(answer).toMatchObject({ status, message: expect.stringContaining(words) });
    }
    expect(upstream.calls).toEqual([]);
  });

  test("may hold the largest board, and is refused unread far beyond that", async () => {
    const { gateway } = await startPair(answerEmpty);
    const send = async (count, more) => {
      const request = { board: { snakes: Array(count).fill({ head: 9, tail: 1 }) }, ...more };
      return answerOf(await gateway.send(CREATE_GAME, json(JSON.stringify(request))));
    };

    expect((await send(10_000)).status).toBe(200);
    expect((await send(10_000, { dragons: 1 })).message).toContain('"dragons" is unknown');
    expect((await send(20_000)).message).toContain("over 20000 objects and lists");
  });

  test.each([
    ["GAME_OVER", 400, "failed_precondition", {}],
    ["TOKEN_MISSING", 401, "unauthenticated", { "www-authenticate": "Bearer" }],
    ["NOT_INVITED", 403, "permission_denied", {}],
    ["GAME_NOT_FOUND", 404, "not_found", {}],
    ["REQUEST_ID_REUSED", 409, "already_exists", {}],
    ["RATE_LIMITED", 429, "resource_exhausted", { "retry-after": "2" }],
    ["INTERNAL", 500, "internal", {}],
    ["UNAVAILABLE", 503, "unavailable", {}],
  ])("that is refused with %s is %i", async (reason, status, code, headers) => {
    const metadata = { retry_after_ms: "1200" };
    const { gateway } = await startPair(refuseWith(reason, metadata));

    const response = await gateway.send(GET_GAME, json("{}"));

    expect(answerOf(response)).toMatchObject({ status, code, reason, metadata, message: `${reason}: no` });
    expect(response.headers).toMatchObject({ "content-type": "application/json", ...headers });
  });

  test("ends at its connect-timeout-ms", async () => {
    const { gateway } = await startPair(() => {});

    const response = await gateway.send(GET_GAME, json("{}", { "connect-timeout-ms": "20" }));

    expect(answerOf(response)).toMatchObject({ status: 504, reason: "DEADLINE_EXCEEDED" });
  });

  test("whose answer can't be read is a fault of the server", async () => {
    const { gateway } = await startPair(answerWith("not protobuf"));

    expect(answerOf(await gateway.send(GET_GAME, json("{}")))).toMatchObject({ status: 500 });
  });
});

describe("a watch in JSON", () => {
  test("gets a line for each batch as it comes, and a last one if it is cut short", async () => {
    const { gateway, upstream } = await startPair((call) => call.sendMetadata(call.metadata.clone()));
    const lines = await gateway.open(WATCH_GAME, json("{}"));
    const frames = await gateway.open(
      WATCH_GAME,
      post(undefined, { "content-type": "application/connect+json" }),
    );

    upstream.calls[0].write(Buffer.alloc(0));
    await once(lines, "readable");
    expect(String(lines.read())).toBe('{"events":[]}\n');

    const [, lastLine, lastFrame] = await Promise.all([gateway.stop(), text(lines), text(frames)]);
    expect(JSON.parse(lastLine).error).toMatchObject({ code: "unavailable", reason: "UNAVAILABLE" });
    expect(lastFrame).toMatch(/^.{5}\{"error":\{"code":"unavailable"/s);
  });

  test("that is refused at once has an HTTP status", async () => {
    const { gateway } = await startPair(refuseWith("GAME_NOT_FOUND"));

    expect((await gateway.send(WATCH_GAME)).status).toBe(404);
  });
});

test("gRPC-Web's text may be padded piece by piece, and its message has the same limit", async () => {
  const { gateway, upstream } = await startPair(echo, { LADDERS_MAX_MESSAGE_BYTES: "1024" });

  function send(bytes) {
    const { body, ...options } = post(Buffer.alloc(bytes, 7), {
      "content-type": "application/grpc-web-text",
    });
    const pieces = [body.subarray(0, 5), body.subarray(5)].map((piece) => piece.toString("base64"));
    return gateway.send(GET_GAME, { ...options, body: pieces.join("") });
  }

  await send(1024);
  expect((await send(1025)).headers["grpc-message"]).toContain("limit");
  expect(upstream.calls.map(({ request }) => request)).toEqual([Buffer.alloc(1024, 7)]);
});

test.each([
  ["application/grpc-web+proto", "grpc-encoding"],
  ["application/connect+proto", "connect-content-encoding"],
])("a frame in %s may be compressed, if %s says with what", async (contentType, header) => {
  const { gateway, upstream } = await startPair(echo);
  const message = Buffer.alloc(100, 7);

  function send(encoding) {
    const options = post(gzipSync(message), { "content-type": contentType, [header]: encoding });
    options.body[0] = 1;
    return gateway.send(WATCH_GAME, options);
  }

  await send("gzip");
  const { headers, body } = await send("zstd");
  expect(upstream.calls.map(({ request }) => request)).toEqual([message]);
  expect(headers["grpc-accept-encoding"]).toBe("gzip,identity");
  expect(headers["grpc-status"] ?? String(body)).toMatch(/^12$|"code":"unimplemented"/);
});

test("a token of 48 KB is passed on, and one over the limit is told so", async () => {
  const { gateway, upstream } = await startPair(answerEmpty);
  const send = (kilobytes) =>
    gateway.send(GET_GAME, json("{}", { authorization: `Bearer ${"t".repeat(kilobytes * 1024)}` }));

  expect((await send(48)).status).toBe(200);
  expect(upstream.calls).toHaveLength(1);
  const { status, body } = await send(61);
  expect([status, String(body)]).toEqual([431, expect.stringContaining("over 60 KB")]);
});
