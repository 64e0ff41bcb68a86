import { mkdtempSync, rmSync } from "node:fs";
import { tmpdir } from "node:os";
import { join } from "node:path";
import { proto } from "@ladders/client";
import { afterAll, describe, expect, test } from "vitest";
import { LaddersProcess } from "../stack/index.js";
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
  const { web } = JSON.parse((await server.printed(/.*\n/))[0]);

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
