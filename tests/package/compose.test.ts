import { join } from "node:path";
import { beforeAll, describe, expect, inject, it } from "vitest";
import { createTestProject, runIntegrationSuite } from "../compose/test-project.js";
import { needProgram } from "../stack/index.js";
import { startComposeProcesses } from "./compose-processes.js";

describe.skipIf(!needProgram("docker-compose") || !needProgram("redis-cli"))("docker-compose.yml", () => {
  let services = {};
  let secret = "";

  beforeAll(async () => {
    const project = await createTestProject();
    const { stdout, stderr } = project.compose(["config", "--format", "json"], "pipe");
    ({ secret } = project.access);
    project.dispose();

    expect(stderr, "Compose's warnings").toBe("");
    ({ services } = JSON.parse(stdout));
  });

  it("publishes ports only on loopback, and none for Redis", () => {
    const hosts = Object.values(services).flatMap(({ ports = [] }) => ports.map((port) => port.host_ip));

    expect(hosts).toEqual(Array(6).fill("127.0.0.1"));
    expect(services.redis.ports).toBeUndefined();
  });

  it("gives the secret only to the services that check tokens", () => {
    const holders = Object.keys(services).filter((name) => JSON.stringify(services[name]).includes(secret));

    expect(holders).toEqual(["game", "game-2", "game-3", "prize"]);
  });

  it("trusts the gateway, and nobody else, to name a caller", () => {
    const { web, redis, ...behindGateway } = services;

    for (const { environment } of Object.values(behindGateway)) {
      expect(environment.LADDERS_TRUSTED_PROXIES).toBe(web.networks.calls.ipv4_address);
    }
  });

  it("lets the env file name Redis and the services, and keeps Redis's password from those that don't use it", async () => {
    const addresses = {
      LADDERS_BOARD_ADDRESS: "https://board.invalid:1",
      LADDERS_GAME_ADDRESS: "https://game.invalid:2",
      LADDERS_PRIZE_ADDRESS: "https://prize.invalid:3",
    };
    const own = {
      ...addresses,
      LADDERS_REDIS_URL: "rediss://:hunter2@redis.invalid",
      LADDERS_REDIS_SENTINEL_PASSWORD: "hunter2",
    };
    const project = await createTestProject(Object.entries(own).map((setting) => setting.join("=")));
    const { game, prize, board, web } = JSON.parse(
      project.compose(["config", "--format", "json"], "pipe").stdout,
    ).services;
    project.dispose();

    expect([game.environment, prize.environment, web.environment]).toMatchObject([own, own, addresses]);
    expect(JSON.stringify([board, web])).not.toContain("hunter2");
  });

  it("gives the webhook's URL, which can hold a password, only to prize-service", async () => {
    const project = await createTestProject(["LADDERS_WEBHOOK_URL=https://shop:hunter2@office.invalid/"]);
    const all = JSON.parse(project.compose(["config", "--format", "json"], "pipe").stdout).services;
    project.dispose();

    expect(Object.keys(all).filter((name) => JSON.stringify(all[name]).includes("hunter2"))).toEqual([
      "prize",
    ]);
  });

  it("passes integration tests that cross every link between its services, run from the packed package with its commands and environment", async () => {
    const resolve = await startComposeProcesses(
      services,
      join(inject("examplesFolder"), "node_modules/.bin/ladders"),
    );
    const published = (name) => resolve(`${name}:${services[name].ports[0].target}`);
    const addresses = { board: published("board"), game: published("game"), prize: published("prize") };

    expect(addresses.game.split(",")).toHaveLength(3);
    const access = { addresses, webUrl: `http://${published("web")}`, secret };
    expect(await runIntegrationSuite(access, ["curl", "lockstep", "grpcurl"])).toBe(0);
  });
});
