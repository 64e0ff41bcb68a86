import { mkdtempSync, readFileSync, rmSync } from "node:fs";
import { tmpdir } from "node:os";
import { join } from "node:path";
import { connect, playEagerly, proto } from "@ladders/client";
import { afterAll, describe, expect, onTestFinished, test } from "vitest";
import { LaddersProcess, mintToken } from "../stack/index.js";
import { callGateway } from "../support/call-gateway.js";

describe("when one process serves everything", async () => {
  const folder = mkdtempSync(join(tmpdir(), "ladders-gateway-"));
  const server = new LaddersProcess(["serve", "--port-base", "0", "--json"], {
    env: { LADDERS_DATA_DIR: folder, LADDERS_SIGN_UPS_PER_MINUTE: "1" },
  });
  afterAll(async () => {
    await server.stop("SIGTERM");
    rmSync(folder, { recursive: true });
  });
  const { web, ...addresses } = JSON.parse((await server.printed(/.*\n/))[0]);
  const mint = (claims) => mintToken(readFileSync(join(folder, "token-secret"), "utf8").trim(), claims);

  async function call(method, token, request, headers = {}) {
    const response = await fetch(`${web}/${method}`, {
      method: "POST",
      headers: { "content-type": "application/json", authorization: `Bearer ${token}`, ...headers },
      body: JSON.stringify(request),
    });
    return response.json();
  }
  const callGame = (method, ...rest) => call(`ladders.game.v1.GameService/${method}`, ...rest);

  test("five who arrive together share a table, and play it to the payout on the gateway's sockets", async () => {
    const tokens = await Promise.all([1, 2, 3, 4, 5].map(() => mint()));

    const games = await Promise.all(
      tokens.map(async (token) => {
        const client = connect({ ...addresses, socket: web, token });
        onTestFinished(client.close);
        return playEagerly(client, (await callGame("QuickJoin", token, {})).game.id);
      }),
    );

    expect(new Set(games.map(({ id }) => id)).size).toBe(1);
    expect(games[0].payouts.map(({ playerId }) => playerId)).toEqual(games[0].winnerIds);
    expect(games[0].payouts).not.toEqual([]);
  });

  test("the services' access tables apply to the gateway's calls", async () => {
    const adjust = async (token) =>
      (await call("ladders.prize.v1.PrizeService/AdjustWallet", token, { playerId: "ada" })).reason;

    expect(await adjust("nonsense")).toBe("TOKEN_INVALID");
    expect(await adjust(await mint())).toBe("NOT_ALLOWED");
    expect(await adjust(await mint({ role: "operator" }))).toBe("INVALID_REQUEST");
  });

  test("a roll whose deadline runs out while it waits isn't made later", async () => {
    const [ann, ben] = await Promise.all([mint(), mint()]);
    const gameId = (await callGame("CreateGame", ann, { autoStartPlayers: 2 })).game.id;
    for (const token of [ann, ben]) await callGame("JoinGame", token, { gameId });
    await callGame("Roll", ann, { gameId });

    const late = await callGame("Roll", ann, { gameId, wait: true }, { "connect-timeout-ms": "50" });
    await callGame("Roll", ben, { gameId });

    expect(late.reason).toBe("DEADLINE_EXCEEDED");
    expect((await callGame("GetGame", ann, { gameId })).game.seats.map(({ moves }) => moves)).toEqual([1, 1]);
  });

  // Other systems have only one loopback address to call from.
  test.runIf(process.platform === "linux")("each browser has its own quota", async () => {
    const message = proto.CreatePlayerRequest.encode({ name: "Ada" }).finish();
    const signUp = (options) => callGateway(web, "CreatePlayer", message, options);

    expect(await signUp({ localAddress: "127.0.0.2" })).toBe("OK");
    expect(await signUp({ localAddress: "127.0.0.3" })).toBe("OK");
    expect(await signUp({ localAddress: "127.0.0.2", headers: { "x-forwarded-for": "203.0.113.9" } })).toBe(
      "RATE_LIMITED",
    );
  });

  test("a call is logged under the id that its caller is told, and a roll only if it brought one", async () => {
    async function requestIdOf(method, headers = {}) {
      const response = await fetch(`${web}/ladders.game.v1.GameService/${method}`, {
        method: "POST",
        headers: { "content-type": "application/json", ...headers },
      });
      return response.headers.get("x-request-id");
    }

    const unlogged = await requestIdOf("Roll");
    const logged = [await requestIdOf("Roll", { "x-request-id": "mine" }), await requestIdOf("JoinGame")];

    for (const id of logged) await expect.poll(() => server.stderr).toContain(`"requestId":"${id}"`);
    expect(server.stderr).not.toContain(unlogged);
  });
});
