import { connectWeb } from "@ladders/client/web";
import { afterAll, describe, expect, it } from "vitest";
import { startStack } from "../stack/index.js";
import { openCampaign } from "../support/campaign.js";
import { isServing } from "../support/fragile-stack.js";
import { collect, outcomeOf, setTable } from "../support/table.js";

const stack = await startStack({ env: { LADDERS_ANONYMOUS_READS: "off" } });
afterAll(() => stack.stop());

const { gameId, operator } = await setTable(stack);
await operator.game.cancelGame({ gameId });

describe("with anonymous reads off", () => {
  it.each([
    ["GetGame", ({ game }) => game.getGame({ gameId })],
    ["ListGames", ({ game }) => game.listGames({})],
    ["WatchGame", ({ game }) => collect(game.watchGame({ gameId }))],
    ["GetLeaderboard", ({ prize }) => prize.getLeaderboard({})],
  ])("%s needs a valid token of any role, also through the gateway", async (_name, call) => {
    for (const client of [stack.anonymous, connectWeb(stack.webUrl)]) {
      const outcomeWith = async (token) => outcomeOf(call(client.withToken(await token)));

      expect(await outcomeWith(undefined)).toBe("TOKEN_MISSING");
      expect(await outcomeWith("junk")).toBe("TOKEN_INVALID");
      expect(await outcomeWith(stack.mintToken({ exp: 1 }))).toBe("TOKEN_EXPIRED");
      for (const claims of [{}, { guest: true }, { role: "operator" }, { role: "service" }]) {
        expect(await outcomeWith(stack.mintToken(claims))).toBe("OK");
      }
    }
  });

  it("Play needs one too, over gRPC and on either socket", async () => {
    const attachWith = async function* (token) {
      yield { action: { $case: "attach", value: { gameId, token } } };
    };

    for (const socket of [undefined, stack.webUrl, stack.processes.game[0].socketUrl]) {
      const client = stack.connect({ socket });
      const outcomeWith = (token) => outcomeOf(collect(client.withToken(token).game.play(attachWith(token))));

      expect(await outcomeWith(undefined)).toBe("TOKEN_MISSING");
      expect(await outcomeWith(await stack.mintToken())).toBe("OK");
    }
  });

  it("what names no player stays open, and the server says so", async () => {
    const { campaignId } = await openCampaign(stack);
    const { board, game, prize, campaign } = stack.anonymous;
    const calls = [
      board.generateBoard({}),
      game.createPlayer({ name: "Gus" }),
      prize.getPrizeTable({}),
      campaign.getCampaign({ campaignId }),
      campaign.listCampaigns({}),
    ];

    expect(await Promise.all(calls.map(outcomeOf))).toEqual(calls.map(() => "OK"));
    expect(await game.getServerInfo({})).toEqual({
      guests: true,
      anonymousReads: false,
      practiceReason: "",
      practiceCode: "",
    });
    expect(await isServing(stack.processes.game[0])).toBe(true);
    expect(await isServing(stack.processes.prize[0])).toBe(true);
  });
});
