import { proto } from "@ladders/contracts";
import { describe, expect, it, vi } from "vitest";
import { clientOf } from "../testing/mock-server.js";
import { checkRequest } from "./check-request.js";

const board = { size: 30, snakes: [{ head: 20, tail: 2 }], ladders: [] };
const tagged = { boardSource: { $case: "board", value: board } };

/** What the service would read. */
function sent(request, type = "CreateGameRequest") {
  const message = proto[type].fromPartial(checkRequest(type, request));
  return proto[type].decode(proto[type].encode(message).finish());
}

describe("a oneof's case as a field of its own", () => {
  it.each([
    ["board", board],
    ["boardSpec", { seed: "s" }],
    ["boardName", "classic"],
  ])("reaches the server: %s", async ($case, value) => {
    const createGame = vi.fn(async () => ({}));

    await (await clientOf({ createGame })).game.createGame({ [$case]: value });

    expect(createGame.mock.calls[0][0].boardSource).toMatchObject({ $case, value });
  });

  it("does so on a stream too, where a bad request ends the call", async () => {
    const client = await clientOf({
      async *play(requests) {
        for await (const { action } of requests)
          yield { refusals: [{ moveNumber: action.value.moveNumber }] };
      },
    });
    let answered = () => {};
    async function* requests() {
      const answer = new Promise((resolve) => (answered = resolve));
      yield { roll: { moveNumber: 7 } };
      await answer;
      yield { roll: { moveNumbr: 8 } };
    }

    const answers = client.game.play(requests())[Symbol.asyncIterator]();

    expect((await answers.next()).value.refusals[0].moveNumber).toBe(7);
    answered();
    await expect(answers.next()).rejects.toThrow("roll.moveNumbr isn't a field of PlayRoll");
  });
});

describe("a request that would lose something", () => {
  it.each([
    [{ bord: board }, "bord isn't a field of CreateGameRequest; did you mean board?"],
    [{ dragons: 3 }, "dragons isn't a field of CreateGameRequest, which has "],
    [{ boardSource: { ...tagged.boardSource, size: 30 } }, "boardSource must be { $case, value }"],
    [{ baord: board }, "did you mean board?"],
    [{ board_name: "classic" }, "did you mean boardName?"],
    [{ payPrices: false }, "did you mean payPrizes?"],
    [{ board_source: tagged.boardSource }, "did you mean boardSource?"],
    [{ board: { snakes: [{}, { heads: 9 }] } }, "board.snakes[1].heads isn't a field of Snake"],
    [{ board, boardName: "quick" }, "boardName can't be given with board"],
    [{ ...tagged, boardName: "quick" }, "boardName can't be given with boardSource"],
    [{ boardSource: { board } }, "boardSource must be { $case, value }"],
    [{ boardSource: { $case: "board", board } }, "boardSource must be { $case, value }"],
    [{ boardSource: { $case: "name", value: "quick" } }, "one of board, boardSpec, boardName"],
    [{ boardSource: "classic" }, "boardSource must be { $case, value }"],
    [{ board: "classic" }, "board must be an object like { size,"],
    [{ board: Promise.resolve(board) }, "board must be an object"],
    [{ turnTimeout: 5000 }, "turnTimeout must be an object like { seconds, nanos }"],
    [{ turnTimeout: 0 }, "turnTimeout must be an object"],
    [{ turnTimeout: { minutes: 2 } }, "turnTimeout.minutes isn't a field of Duration"],
    [{ diceScripts: [[6, 6]] }, "diceScripts[0] must be an object like { dice }"],
    [{ invitedPlayerIds: "ada" }, "invitedPlayerIds must be an array"],
    [{ invitedPlayerIds: [undefined] }, "invitedPlayerIds[0] must be a string"],
    [{ campaignId: { id: "spring" } }, "campaignId must be a string"],
    [{ payPrizes: "false" }, "payPrizes must be true or false"],
    [{ mode: "GAME_MODE_TURN_BASED" }, "mode must be a number"],
    [{ autoStartPlayers: 2.5 }, "autoStartPlayers must be a whole number"],
    ["classic", "the request must be an object"],
  ])("is refused: %j", (request, words) => {
    expect(() => sent(request)).toThrow(words);
  });

  it.each(["2030-01-01", new Date("never")])("is refused for the time %s", (startTime) => {
    expect(() => sent({ startTime }, "ListLedgerEntriesRequest")).toThrow("startTime must be a valid Date");
  });

  it("fails as the server's own refusals do, and is never sent", async () => {
    const createGame = vi.fn();
    const client = await clientOf({ createGame });

    await expect(client.game.createGame({ rules: { diceCount: "two" } })).rejects.toMatchObject({
      name: "LaddersError",
      reason: "INVALID_REQUEST",
      metadata: { field: "rules.dice_count" },
    });
    expect(createGame).not.toHaveBeenCalled();
  });
});

describe("a value that loses nothing on its way", () => {
  it.each([
    [{ autoStartPlayers: "2", unlisted: 1, requestId: 42 }],
    [{ requestId: new URL("https://shop.example/7"), turnTimeout: { seconds: 5n } }],
    [{ diceScripts: [{ dice: Uint8Array.of(6, 1) }], rules: null, nothing: undefined }],
    [{ boardSource: { $case: "board", value: undefined } }],
    [{ boardSource: false }],
    [{ boardSource: "" }],
    [{ ...tagged, board }],
  ])("is sent as it is: case %#", (request) => {
    const { encode, decode, fromPartial } = proto.CreateGameRequest;

    expect(sent(request)).toEqual(decode(encode(fromPartial(request)).finish()));
  });
});
