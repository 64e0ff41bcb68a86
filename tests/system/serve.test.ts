import { execFile } from "node:child_process";
import { once } from "node:events";
import { existsSync, readdirSync, readFileSync } from "node:fs";
import { createServer } from "node:net";
import { join } from "node:path";
import { promisify } from "node:util";
import { connect } from "@ladders/client";
import { describe, expect, it, onTestFinished } from "vitest";
import {
  LaddersProcess,
  mintToken,
  needProgram,
  reservePorts,
  runLadders,
  temporaryFolder,
} from "../stack/index.js";

const ANY_PORTS = ["--port-base", "0"];

function start(args, env, options = {}) {
  const server = new LaddersProcess(["serve", ...args], { env, ...options });
  onTestFinished(() => server.stop());
  return server;
}

async function serve(args, env, options = {}) {
  const server = start([...ANY_PORTS, "--json", ...args], env, options);
  const [line] = await server.printed(/.*\n/);
  return { server, addresses: JSON.parse(line) };
}

function clientOf(addresses, token) {
  const client = connect({ ...addresses, token });
  onTestFinished(client.close);
  return client;
}

async function portBase() {
  const ports = await reservePorts();
  onTestFinished(ports.release);
  return ports.base;
}

const newData = () => ({ LADDERS_DATA_DIR: join(temporaryFolder(), "my data") });
const redisFile = (env, name) => readFileSync(join(env.LADDERS_DATA_DIR, "redis", name), "utf8").trim();
const mint = (env, role) =>
  mintToken(readFileSync(join(env.LADDERS_DATA_DIR, "token-secret"), "utf8").trim(), { sub: "ada", role });

describe("ladders serve", () => {
  it.skipIf(!needProgram("grpcurl"))(
    "prints its addresses and a grpcurl line that works when pasted",
    async () => {
      const base = await portBase();
      const server = start(["--port-base", String(base)], newData());

      const [line] = await server.printed(/grpcurl .*\n/);
      const { stdout } = await promisify(execFile)("sh", ["-c", line]);

      expect(JSON.parse(stdout).player.name).toBe("Ada");
      expect(server.stdout).toContain(`http://127.0.0.1:${base}\n`);
      for (const [offset, name] of ["board", "game", "prize"].entries()) {
        expect(server.stdout).toMatch(new RegExp(`${name}-service +127.0.0.1:${base + offset + 1}\n`));
      }
    },
  );

  it("logs a misspelt setting, without its value, and starts", async () => {
    const { server } = await serve(["board"], {
      LADDERS_PRIZE_BUDGET_CENT: "hunter2",
      LADDERS_GUESTS: "off",
    });

    const { stderr } = await server.stop();

    expect(JSON.parse(stderr)).toMatchObject({
      level: "warn",
      msg: expect.stringMatching(/"LADDERS_PRIZE_BUDGET_CENT" .* LADDERS_PRIZE_BUDGET_CENTS$/),
    });
    expect(stderr).not.toContain("hunter2");
  });

  it("keeps wallets and tokens when it is killed and started again", async () => {
    const env = newData();
    const token = (
      await runLadders(["token", "--subject", "ada", "--role", "service"], { env })
    ).stdout.trim();
    const first = await serve(["prize"], env);
    const winners = [{ playerId: "ada", name: "Ada", moves: 30 }];
    await clientOf(first.addresses, token).prize.settleGame({ gameId: "one", shortestMoves: 7, winners });

    await first.server.stop("SIGKILL");
    const second = await serve(["prize"], env);

    const wallet = await clientOf(second.addresses, await mint(env, "player")).prize.getWallet({});
    expect(wallet.balanceCents).toBe(1000);
  });

  it.each([
    ["SIGINT", []],
    ["SIGTERM", ["prize"]],
    ["SIGHUP", ["prize"]],
  ])("stops its services before its Redis on %s to its group", async (signal, services) => {
    const env = newData();
    const { server } = await serve(services, env, { detached: true });
    const startLog = server.stderr;

    process.kill(-server.child.pid, signal);
    const { code, stderr } = await server.ended;

    expect(code).toBe(0);
    expect(stderr.replace(startLog, "")).not.toMatch(/"level":"(warn|error)"|^[^{]/m);
    expect(redisFile(env, "redis.log")).toMatch(/Received SIGTERM.*ready to exit/s);
  });

  it("refuses a data folder that is in use, and works when told to share its Redis", async () => {
    const env = newData();
    await serve(["game"], env);

    const refused = await runLadders(["serve", "prize", ...ANY_PORTS], { env });
    expect(refused).toMatchObject({ code: 1, stderr: expect.stringContaining("set LADDERS_REDIS_URL") });

    const { addresses } = await serve(["prize"], { ...env, LADDERS_REDIS_URL: redisFile(env, "url") });
    expect((await clientOf(addresses, await mint(env, "player")).prize.getWallet({})).playerId).toBe("ada");
  });

  it("makes no Redis and no secret for services that need neither", async () => {
    const env = newData();
    const { addresses } = await serve(["board", "web"], { ...env, LADDERS_METRICS_PORT: "0" });

    expect(Object.keys(addresses)).toEqual(["board", "web", "metrics"]);
    expect(await (await fetch(addresses.metrics)).text()).toContain("process_cpu_seconds_total");
    expect(existsSync(env.LADDERS_DATA_DIR)).toBe(false);
  });

  it("fails when its Redis dies, and says so", async () => {
    const env = newData();
    const { server } = await serve(["prize"], env);

    process.kill(Number(/pid=(\d+)/.exec(redisFile(env, "redis.log"))[1]), "SIGKILL");

    expect(await server.ended).toMatchObject({
      code: 1,
      stderr: expect.stringContaining("the private Redis has stopped"),
    });
  });

  it("waits for a Redis that isn't there, is unhealthy meanwhile, and can be stopped", async () => {
    const base = await portBase();
    const where = ["--port-base", String(base)];
    const server = start(["board", "prize", ...where], {
      ...newData(),
      LADDERS_REDIS_URL: `redis://127.0.0.1:${base + 8}`,
    });
    const health = (...services) => runLadders(["health", ...services, ...where, "--json"]);

    await expect.poll(() => server.stderr).toContain("the health check failed");
    expect(JSON.parse((await health()).stdout)).toEqual({
      board: "SERVING",
      prize: "NOT_SERVING",
      game: "UNREACHABLE",
      web: "UNREACHABLE",
    });
    expect((await health("board")).code).toBe(0);
    expect((await health("board", "prize")).code).toBe(1);
    expect(await server.stop()).toMatchObject({ code: 0, stdout: "" });
  });

  it.each([
    ["a service", 3, []],
    ["the gateway", 0, []],
    ["the metrics", 4, ["prize"]],
  ])("leaves nothing running when the port of %s is taken", async (_, offset, services) => {
    const base = await portBase();
    const squatter = createServer().listen(base + offset, "127.0.0.1");
    onTestFinished(() => squatter.close());
    await once(squatter, "listening");
    const env = { ...newData(), LADDERS_METRICS_PORT: String(base + 4) };

    const { code, stderr } = await runLadders(["serve", ...services, "--port-base", String(base)], { env });

    expect(code).toBe(1);
    expect(stderr).toMatch(new RegExp(`^ladders: .*127.0.0.1:${base + offset}`, "m"));
    expect(readdirSync(join(env.LADDERS_DATA_DIR, "redis", "claims"))).toEqual([]);
  });

  it.each([
    [["dice"], {}, "board, prize, game, web"],
    [["--port-base", "65533"], {}, "from 0 to 65532"],
    [["--host", "localhost:7400"], {}, "without a port"],
    [ANY_PORTS, { LADDERS_METRICS_PORT: "many" }, "LADDERS_METRICS_PORT must be"],
    [ANY_PORTS, { LADDERS_REDIS_URL: "localhost" }, "LADDERS_REDIS_URL must be"],
    [ANY_PORTS, { LADDERS_TOKEN_SECRET: "short" }, "LADDERS_TOKEN_SECRET must be"],
    [ANY_PORTS, { LADDERS_DATA_DIR: "/dev/null/data" }, "LADDERS_DATA_DIR"],
  ])("refuses %j with the settings %j", async (args, env, message) => {
    const outcome = await runLadders(["serve", ...args], { env: { ...newData(), ...env } });

    expect(outcome).toMatchObject({ code: 2, stdout: "", stderr: expect.stringContaining(message) });
  });
});
