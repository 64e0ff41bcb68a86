import { playEagerly } from "@ladders/client";
import { describe, expect, it, onTestFinished } from "vitest";
import { runLadders, startStack } from "../stack/index.js";
import { callGateway } from "../support/call-gateway.js";
import { openssl, selfSigned } from "../support/self-signed.js";
import { outcomeOf, setTable, shortPayingGame } from "../support/table.js";

describe.skipIf(!openssl)("TLS", () => {
  it("carries a game and its payout between all the services, and shuts out plain and distrustful clients", async () => {
    const stack = await startStack({ env: selfSigned() });
    onTestFinished(stack.stop);

    const table = await setTable(stack, shortPayingGame([6, 6], [1, 1]));
    await table.playRound();
    const sockets = [stack.webUrl, stack.processes.game[0].socketUrl.replace("ws:", "wss:")];
    await Promise.all(
      table.players.map(({ token }, seat) =>
        playEagerly(stack.connect({ token, socket: sockets[seat] }), table.gameId),
      ),
    );
    await table.allEvents();
    expect((await table.players[0].prize.getWallet({})).balanceCents).toBe(101_000);

    const viaGateway = await callGateway(stack.webUrl, "ListGames", [], { ca: stack.ca });
    expect(viaGateway).toBe("OK");

    for (const options of [{ game: stack.processes.game[0].address }, { ca: undefined }]) {
      expect(await outcomeOf(stack.connect(options).game.listGames({}, { retry: false }))).toBe(
        "UNAVAILABLE",
      );
    }
    expect(stack.processes.game[0].logText()).not.toContain("Warning");
  });

  it("makes a client refuse a trusted certificate that is for another address", async () => {
    const stack = await startStack({ env: selfSigned("127.0.0.2"), replicas: { game: 0, prize: 0, web: 0 } });
    onTestFinished(stack.stop);

    await expect(stack.anonymous.board.generateBoard({}, { retry: false })).rejects.toMatchObject({
      reason: "UNAVAILABLE",
      detail: expect.stringContaining("does not match certificate"),
    });
  });

  it("refuses to start with half a key pair, or with halves that don't match", async () => {
    const [one, other] = [selfSigned(), selfSigned()];
    const serve = (env) => runLadders(["serve", "board"], { env });

    expect(await serve({ ...one, LADDERS_TLS_KEY_FILE: undefined })).toMatchObject({
      code: 2,
      stderr: expect.stringContaining("set together"),
    });
    expect(await serve({ ...one, LADDERS_TLS_KEY_FILE: other.LADDERS_TLS_KEY_FILE })).toMatchObject({
      code: 2,
      stderr: expect.stringContaining("a PEM certificate and its key"),
    });
  });
});
