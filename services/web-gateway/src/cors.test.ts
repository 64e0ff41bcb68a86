import { expect, test } from "vitest";
import { echo, GET_GAME, post, startGateway, startPair } from "./testing/start-gateway.js";

const FRIEND = "https://games.example";
const preflight = (origin) => ({ method: "OPTIONS", headers: { origin } });

test("no other origin may call by default", async () => {
  const { gateway } = await startPair(echo);

  const { status, headers } = await gateway.send(GET_GAME, preflight(FRIEND));

  expect(status).toBe(403);
  expect(headers["access-control-allow-origin"]).toBeUndefined();
});

test("a listed origin may call and read the answer, and one that only looks like it may not", async () => {
  const { gateway } = await startPair(echo, {
    LADDERS_ALLOWED_ORIGINS: "http://localhost:5173, https://Games.example:443/",
  });

  const asked = await gateway.send(GET_GAME, preflight(FRIEND));
  expect(asked.status).toBe(204);
  expect(asked.headers["access-control-allow-headers"]).toContain("authorization");

  const { headers } = await gateway.send(GET_GAME, post(undefined, { origin: FRIEND }));
  expect(headers).toMatchObject({ "access-control-allow-origin": FRIEND, vary: "origin" });

  expect((await gateway.send(GET_GAME, preflight(`${FRIEND}.test`))).status).toBe(403);
});

test.each(["*", "games.example", "https://*.example", "https://games.example/play", "null"])(
  "%s is not an origin",
  async (origins) => {
    await expect(startGateway({ LADDERS_ALLOWED_ORIGINS: origins })).rejects.toThrow(
      /^LADDERS_ALLOWED_ORIGINS must be origins such as/,
    );
  },
);

test("a GET, before which a browser asks nothing, is refused if another site's page sent it", async () => {
  const { gateway, upstream } = await startPair(echo, { LADDERS_ALLOWED_ORIGINS: FRIEND });
  const statusFor = async (headers) => (await gateway.send(GET_GAME, { headers })).status;

  expect(await statusFor({ "sec-fetch-site": "cross-site" })).toBe(403);
  expect(upstream.calls).toEqual([]);
  expect(await statusFor({ "sec-fetch-site": "cross-site", origin: FRIEND })).toBe(200);
  expect(await statusFor({ "sec-fetch-site": "none" })).toBe(200);
});
