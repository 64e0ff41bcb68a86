import { promisify } from "node:util";
import { credentials, makeClientConstructor } from "@grpc/grpc-js";
import { startPrivateRedis } from "@ladders/private-redis";
import { service as healthService } from "grpc-health-check";
import { register } from "prom-client";
import { expect, onTestFinished, test } from "vitest";
import { launchPrizes, useRedis, win } from "./testing/service.js";

const redis = useRedis();

test("the service listens without Redis, serves once it is there, and says when it has gone", async () => {
  await redis.server.stop();
  const { running, service } = await launchPrizes(redis);
  const health = new (makeClientConstructor(healthService, "Health"))(
    running.address,
    credentials.createInsecure(),
    { "grpc.enable_http_proxy": 0 },
  );
  onTestFinished(() => health.close());
  const status = async () => (await promisify(health.check).call(health, { service: "" })).status;
  const redisUp = async () => (await register.getSingleMetric("ladders_redis_up").get()).values[0].value;

  expect(await status()).toBe("NOT_SERVING");
  expect(await redisUp()).toBe(0);
  await expect(service.settleGame(win("g", 7, "ada"), { retry: false })).rejects.toThrow("UNAVAILABLE");

  redis.server = await startPrivateRedis({ folder: redis.folder });
  await running.ready;
  expect(await status()).toBe("SERVING");
  expect(await redisUp()).toBe(1);
  expect((await service.settleGame(win("g", 7, "ada"))).payouts).toHaveLength(1);

  await redis.server.stop();
  await expect.poll(status).toBe("NOT_SERVING");
  expect(await redisUp()).toBe(0);
});
