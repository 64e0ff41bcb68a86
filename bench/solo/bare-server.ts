// The least that a solo game can cost: a handler that checks a token and runs one script, on a Redis that syncs it.
import { createHmac, timingSafeEqual } from "node:crypto";
import { createServer } from "node:http";
import type { AddressInfo } from "node:net";
import { Redis } from "ioredis";

const SECRET = process.env.LADDERS_TOKEN_SECRET ?? "";

const redis = new Redis({ path: process.argv[2] ?? "", enableAutoPipelining: true });
const scriptId = String(
  await redis.script(
    "LOAD",
    `local number = redis.call('HINCRBY', KEYS[1], ARGV[1], 1)
     redis.call('HSET', KEYS[2], number .. ' ' .. ARGV[1], ARGV[2])
     return number`,
  ),
);

function playerOf(authorization = ""): string {
  const [header, claims = "", signature = ""] = authorization.slice("Bearer ".length).split(".");
  const expected = createHmac("sha256", SECRET).update(`${header}.${claims}`).digest();
  if (!timingSafeEqual(expected, Buffer.from(signature, "base64url"))) throw new Error("the token is forged");

  return JSON.parse(Buffer.from(claims, "base64url").toString()).sub;
}

const server = createServer((request, response) => {
  let body = "";
  request.on("data", (chunk) => {
    body += chunk;
  });

  request.on("end", async () => {
    const playerId = playerOf(request.headers.authorization);
    const number = await redis.evalsha(
      scriptId,
      2,
      "players",
      "games",
      playerId,
      JSON.parse(body).clientSeed,
    );
    response
      .setHeader("content-type", "application/json")
      .end(JSON.stringify({ game: { number, moves: [] } }));
  });
});

server.listen(0, "127.0.0.1", () => {
  console.log(JSON.stringify({ game: `127.0.0.1:${(server.address() as AddressInfo).port}` }));
});
