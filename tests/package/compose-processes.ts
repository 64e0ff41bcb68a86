import { spawn } from "node:child_process";
import { once } from "node:events";
import { findRedisServer } from "@ladders/private-redis";
import { expect, onTestFinished } from "vitest";
import { LaddersProcess, reservePorts, runLadders, temporaryFolder } from "../stack/index.js";

const CONTAINER_PORT_BASE = 7400;

/**
 * Runs each container of `docker-compose config` as a process, with the file's own command, environment and health
 * check. Only the network differs: a container's ports become loopback ports of its own.
 *
 * Gives a function that turns a `name:port` of the Compose network into addresses here.
 */
export async function startComposeProcesses({ redis, ...services }, program: string) {
  const portBases = {};
  for (const name of ["redis", ...Object.keys(services)]) {
    const ports = await reservePorts();
    onTestFinished(ports.release);
    portBases[name] = ports.base;
  }

  function resolve(text: string): string {
    return text.replace("//redis:6379", `//127.0.0.1:${portBases.redis}`).replace(
      /^([\w-]+):(\d+)$/,
      (_, host, port) =>
        Object.keys(services)
          .filter((name) => name === host || services[name].networks.calls?.aliases?.includes(host))
          .map((name) => `127.0.0.1:${portBases[name] + Number(port) - CONTAINER_PORT_BASE}`)
          .join(",") || `${host}.invalid:${port}`,
    );
  }

  await startRedis(redis, portBases.redis);
  await Promise.all(
    Object.keys(services).map((name) =>
      startService(services[name], { program, resolve, portBase: portBases[name] }),
    ),
  );
  return resolve;
}

async function startRedis({ command: [, ...args], healthcheck }, port: number): Promise<void> {
  const placement = ["--bind", "127.0.0.1", "--port", String(port), "--dir", temporaryFolder()];
  const server = spawn(await findRedisServer(), [...args, ...placement], { stdio: "ignore" });
  const exited = once(server, "exit");
  onTestFinished(() => server.kill() && exited);

  const [, client, ...probe] = healthcheck.test;
  const check = async () =>
    (await once(spawn(client, ["-p", String(port), ...probe], { stdio: "ignore" }), "exit"))[0];
  await expect.poll(check).toBe(0);
}

async function startService(
  { command, environment, healthcheck },
  { program, resolve, portBase },
): Promise<void> {
  const env = Object.fromEntries(Object.entries(environment).map(([name, value]) => [name, resolve(value)]));
  // Each container has this port to itself.
  env.LADDERS_METRICS_PORT = "0";
  const placement = ["--host", "127.0.0.1", "--port-base", String(portBase)];

  const service = new LaddersProcess([...command, ...placement], { program, env });
  onTestFinished(() => service.stop());
  await service.printed(/ready/);

  const [, , ...probe] = healthcheck.test;
  expect(await runLadders([...probe, ...placement], { program, env })).toMatchObject({ code: 0 });
}
