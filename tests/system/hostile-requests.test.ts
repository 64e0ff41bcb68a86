import { status } from "@grpc/grpc-js";
import fc from "fast-check";
import { afterAll, describe, expect, it } from "vitest";
import { startStack } from "../stack/index.js";
import { openCampaign } from "../support/campaign.js";
import { bearing, definitions, dynamicClients } from "../support/dynamic-client.js";
import { setTable, shortPayingGame } from "../support/table.js";
import { startWebhookReceiver } from "../support/webhook-receiver.js";

const receiver = await startWebhookReceiver();
afterAll(receiver.stop);

// A stack of its own, since a request that happens to be valid moves money and takes seats.
const stack = await startStack({
  env: { ...receiver.env, LADDERS_LOG_LEVEL: "error" },
  replicas: { web: 0 },
});
afterAll(stack.stop);
const clients = dynamicClients(stack);

const SEED = 7;
const RUNS_PER_FIELD = 30;
const MAX_RUNS = 120;
const REFUSALS = [
  "INVALID_ARGUMENT",
  "NOT_FOUND",
  "FAILED_PRECONDITION",
  "ALREADY_EXISTS",
  "PERMISSION_DENIED",
];

// An ended game, so that no valid request has a reason to wait.
const table = await setTable(stack, shortPayingGame([6, 6], [1, 1]));
await table.playRound();
await table.playRound();
await table.allEvents();
const [winner] = table.players;
const { campaignId } = await openCampaign(stack);
const { token: serviceToken } = await stack.service();
const TOKENS = {
  settleGame: serviceToken,
  holdSeat: serviceToken,
  releaseHolds: serviceToken,
  roll: winner.token,
  play: winner.token,
};

const text = fc.oneof(
  fc.constantFrom(
    "",
    " ",
    table.gameId,
    table.gameId,
    winner.playerId,
    campaignId,
    campaignId,
    "{a}:b",
    "__proto__",
    "\0",
    "\ud800",
    "%",
    "x".repeat(129),
    "é".repeat(5000),
  ),
  fc.string({ unit: "binary" }),
  fc.stringMatching(/^\w{1,8}$/),
);
const int32 = fc.oneof(
  fc.integer({ min: -1, max: 7 }),
  fc.constantFrom(100, 1000, 1001, 10_000, 10_001, 2 ** 31 - 1, -(2 ** 31)),
);
const int64 = fc.oneof(
  int32,
  fc.constantFrom(String(2n ** 53n - 1n), String(2n ** 53n), String(2n ** 63n - 1n), String(-(2n ** 63n))),
);
const SCALARS = {
  TYPE_STRING: text,
  TYPE_BOOL: fc.boolean(),
  TYPE_INT32: int32,
  TYPE_UINT32: int32,
  TYPE_ENUM: int32,
  TYPE_INT64: int64,
  TYPE_BYTES: fc.uint8Array(),
};

// All the maps of requests hold text by text, and the loader lists no type for their entries.
const isMap = ({ type, typeName }) => !SCALARS[type] && !typeNamed(typeName);
const textMaps = fc.dictionary(fc.oneof(text, fc.constant("de")), text, { maxKeys: 3 });

const typeNamed = (name) =>
  Object.entries(definitions).find(([fullName]) => `.${fullName}`.endsWith(`.${name}`))?.[1].type;

function countFields({ field: fields }) {
  return fields.reduce(
    (sum, { type, typeName }) =>
      sum + (SCALARS[type] || isMap({ type, typeName }) ? 1 : countFields(typeNamed(typeName))),
    0,
  );
}

/** Messages of a type, with each field missing, ordinary or extreme. */
function messagesOf({ field: fields }) {
  const entries = fields.map(({ name, type, typeName, label }) => {
    if (isMap({ type, typeName })) return [name, textMaps];

    const value = SCALARS[type] ?? messagesOf(typeNamed(typeName));
    return [name, label === "LABEL_REPEATED" ? fc.array(value, { maxLength: 7 }) : value];
  });
  return fc.record(Object.fromEntries(entries), { requiredKeys: [] });
}

/** Sends bytes as the requests of a call, and resolves with its status. */
function send(client, method, payloads) {
  const metadata = bearing(TOKENS[method.originalName] ?? table.operator.token);
  const same = (bytes) => bytes;

  return new Promise((resolve) => {
    const stream = client.makeBidiStreamRequest(method.path, same, same, metadata);
    stream
      .on("error", () => {})
      .on("status", resolve)
      .resume();
    for (const payload of method.requestStream ? payloads : payloads.slice(0, 1))
      stream.write(Buffer.from(payload));
    stream.end();
  });
}

const METHODS = Object.values(clients).flatMap((client) =>
  Object.entries(client.constructor.service).map(([name, method]) => [name, client, method]),
);

describe.each(METHODS)("%s", (name, client, method) => {
  const extreme = messagesOf(method.requestType.type).map(method.requestSerialize);
  const cut = fc.tuple(extreme, fc.nat(40)).map(([bytes, length]) => bytes.subarray(0, length));
  const payload = fc.oneof(
    { weight: 4, arbitrary: extreme },
    { weight: 1, arbitrary: cut },
    { weight: 1, arbitrary: fc.uint8Array() },
  );

  it("answers extreme, cut and random requests with success or a reason", async () => {
    const property = fc.asyncProperty(fc.array(payload, { minLength: 1, maxLength: 3 }), async (payloads) => {
      const { code, details } = await send(client, method, payloads);

      // An attach may bring a token of its own.
      const more = name === "Play" ? ["UNAUTHENTICATED"] : [];
      expect(["OK", ...REFUSALS, ...more], details).toContain(status[code]);
      expect(details).toMatch(/^OK$|^[A-Z_]+: \S/);
    });
    // A small request has few ways to be wrong.
    const runs = RUNS_PER_FIELD * Math.max(1, countFields(method.requestType.type));
    await fc.assert(property, { seed: SEED, numRuns: Math.min(runs, MAX_RUNS) });
  });
});

describe("after all that", () => {
  it("no service has logged an error, and the books balance", async () => {
    const lines = Object.values(stack.processes).flatMap((replicas) =>
      replicas.flatMap((each) => each.logs()),
    );

    expect(lines.filter(({ level }) => level === "error")).toEqual([]);
    expect((await table.operator.prize.auditLedger({})).balanced).toBe(true);
  });
});
