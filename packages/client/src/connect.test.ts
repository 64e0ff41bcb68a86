import { once } from "node:events";
import { createServer } from "node:http";
import { expect, it, onTestFinished, vi } from "vitest";
import { connect } from "./index.js";
import { connectWeb } from "./web.js";

it.each([
  ["ladders.example:7402", 1],
  [{ address: "ladders.example:7402", token: "t" }, 1],
  [undefined, 0],
  [{ token: "t", timeoutMs: 1 }, 0],
  [{ game: "ladders.example:7402", web: "spread from a larger object" }, 0],
])("connect(%j) warns of a misplaced address %i times", (options, times) => {
  const warn = vi.spyOn(console, "warn").mockImplementation(() => {});

  connect(options).close();

  expect(warn).toHaveBeenCalledTimes(times);
});

it.each([
  ["http", "gRPC"],
  ["https", "TLS"],
])("a gateway's port, dialled as %s, is said not to speak %s", async (scheme, protocol) => {
  const gateway = createServer().on("clientError", (_, socket) =>
    socket.write("HTTP/1.1 400 Bad Request\r\n\r\n"),
  );
  await once(gateway.listen(0, "127.0.0.1"), "listening");
  const client = connect({ game: `${scheme}://127.0.0.1:${gateway.address().port}` });
  onTestFinished(() => {
    client.close();
    gateway.close().closeAllConnections();
  });

  await expect
    .poll(() => client.game.getGame({}, { retry: false }).catch(({ message }) => message))
    .toContain(`that port doesn't speak ${protocol}`);
});

it("connectWeb says where its URL goes", () => {
  expect(() => connectWeb({ url: "http://127.0.0.1:7400" })).toThrow("takes the gateway's URL first");
});
