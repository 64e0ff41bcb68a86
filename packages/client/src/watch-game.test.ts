import { ServerError, Status } from "nice-grpc";
import { describe, expect, it } from "vitest";
import { watchGame } from "./index.js";
import { clientOf, unavailable } from "./testing/mock-server.js";

describe("a watch", () => {
  it("resumes after the last event that it yielded, and gives up only on a refusal", async () => {
    const endings = [
      unavailable(),
      new ServerError(Status.RESOURCE_EXHAUSTED, "READER_TOO_SLOW: read"),
      new ServerError(Status.NOT_FOUND, "GAME_NOT_FOUND: gone"),
    ];
    const client = await clientOf({
      async *watchGame({ afterSequence }) {
        yield { events: [{ sequence: afterSequence + 1 }, { sequence: afterSequence + 2 }] };
        yield { events: [] };
        throw endings.shift();
      },
    });
    const heard = [];

    const watching = (async () => {
      const onConnection = (connected) => heard.push(connected);
      for await (const { sequence } of watchGame(client, "id", { afterSequence: 4, onConnection }))
        heard.push(sequence);
    })();

    await expect(watching).rejects.toMatchObject({ reason: "GAME_NOT_FOUND" });
    expect(heard).toEqual([true, 5, 6, false, true, 7, 8, false, true, 9, 10]);
  });
});
