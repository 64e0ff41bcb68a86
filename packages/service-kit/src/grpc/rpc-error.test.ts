import { decodeErrorDetails } from "@ladders/contracts";
import { checkBoard, STANDARD_RULES } from "@ladders/rules";
import fc from "fast-check";
import { describe, expect, it } from "vitest";
import { z } from "zod";
import { idField, parseRequest } from "./request-fields.js";
import { RpcError, toRpcError, toStatus } from "./rpc-error.js";

function asSent(error) {
  const { details: message, metadata } = toStatus(toRpcError(error), "id");
  const [details] = metadata.get("grpc-status-details-bin");

  expect(encodeURIComponent(message).length + details.toString("base64").length).toBeLessThanOrEqual(3250);
  return { message, ...decodeErrorDetails(details) };
}

function refusalBy(check) {
  try {
    check();
  } catch (error) {
    return asSent(error).message;
  }
}

describe("an error fits in a proxy's headers", () => {
  it("with its reason, its facts and its advice, whatever text it quotes", () => {
    const text = fc.string({
      unit: fc.constantFrom("a", " ", "%", "李", "🐍", "\ud83d"),
      maxLength: 3000,
      size: "max",
    });
    const id = fc.constantFrom("a", '"', "李", "🐍").map((character) => character.repeat(128));

    const property = fc.property(text, fc.array(id, { maxLength: 4 }), (quoted, ids) => {
      const metadata = { round: "1000", awaited_player_ids: JSON.stringify(ids) };

      expect(asSent(new RpcError("WAITING_FOR_PLAYERS", `${quoted}; wait`, { metadata }))).toMatchObject({
        reason: "WAITING_FOR_PLAYERS",
        message: expect.stringMatching(/^WAITING_FOR_PLAYERS: .*; wait$/),
        metadata,
      });
    });
    fc.assert(property, { seed: 1 });
  });

  it("without a fact that could never fit", () => {
    const metadata = { field: "name", huge: "x".repeat(5000) };
    const sent = asSent(new RpcError("INVALID_REQUEST", "name is bad", { metadata }));

    expect([sent.message, sent.metadata]).toEqual(["INVALID_REQUEST: name is bad", { field: "name" }]);
  });

  const times = (count, make) => Array.from({ length: count }, (_, index) => make(index));
  const check = (snakes, ladders) =>
    checkBoard({ size: 1000, startCell: 0, snakes, ladders }, STANDARD_RULES);

  it.each([
    [
      "snakes off the board",
      () =>
        check(
          times(45, (index) => ({ head: 2000 + index, tail: 1 })),
          [],
        ),
    ],
    [
      "cycles",
      () =>
        check(
          times(45, (index) => ({ head: 50 + index, tail: 1 + index })),
          times(45, (index) => ({ bottom: 1 + index, top: 50 + index })),
        ),
    ],
    ["bad fields", () => parseRequest(z.object({ ids: z.array(idField) }), { ids: Array(45).fill("") })],
  ])("and counts those of 45 %s that it leaves out", (_, refuse) => {
    const message = refusalBy(refuse);
    const listed = message.split("; ").slice(0, -1);

    expect(message).toMatch(new RegExp(`; and ${45 - listed.length} more$`));
    expect(message).not.toContain("...");
  });
});
