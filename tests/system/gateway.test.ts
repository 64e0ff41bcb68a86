import { proto } from "@ladders/client";
import { expect, onTestFinished, test } from "vitest";
import { LaddersProcess, reservePorts, temporaryFolder } from "../stack/index.js";
import { callGateway } from "../support/call-gateway.js";

// Other systems have only one loopback address to call from.
test.runIf(process.platform === "linux")(
  "when one process serves everything, each browser has its own quota",
  async () => {
    const ports = await reservePorts();
    const server = new LaddersProcess(["serve", "--port-base", String(ports.base), "--json"], {
      env: { LADDERS_DATA_DIR: temporaryFolder(), LADDERS_SIGN_UPS_PER_MINUTE: "1" },
    });
    onTestFinished(async () => {
      await server.stop("SIGTERM");
      ports.release();
    });
    await server.printed(/\n/);

    const message = proto.CreatePlayerRequest.encode({ name: "Ada" }).finish();
    const signUp = (options) =>
      callGateway(`http://127.0.0.1:${ports.base}`, "CreatePlayer", message, options);

    expect(await signUp({ localAddress: "127.0.0.2" })).toBe("OK");
    expect(await signUp({ localAddress: "127.0.0.3" })).toBe("OK");
    expect(await signUp({ localAddress: "127.0.0.2", headers: { "x-forwarded-for": "203.0.113.9" } })).toBe(
      "RATE_LIMITED",
    );
  },
);
