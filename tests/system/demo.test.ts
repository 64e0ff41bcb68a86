import { readdirSync } from "node:fs";
import { setTimeout as sleep } from "node:timers/promises";
import { expect, onTestFinished, test } from "vitest";
import { LaddersProcess, reservePorts, temporaryFolder } from "../stack/index.js";

function startDemo(env = {}) {
  const folder = temporaryFolder();
  const demo = new LaddersProcess(["demo"], { env: { TMPDIR: folder, ...env } });
  return { demo, leftovers: () => readdirSync(folder) };
}

test("the demo tells a whole game, pays its winner and cleans up, whatever a server's settings are", async () => {
  const unusedPorts = await reservePorts();
  onTestFinished(unusedPorts.release);
  const { demo, leftovers } = startDemo({
    LADDERS_PAYING_GAMES: "none",
    LADDERS_GUESTS: "off",
    LADDERS_REDIS_URL: `redis://127.0.0.1:${unusedPorts.base}`,
    grpc_proxy: `http://127.0.0.1:${unusedPorts.base}`,
  });

  const { code, stdout } = await demo.ended;

  expect(code).toBe(0);
  expect(stdout).toMatch(/The shortest path takes \d+ moves: 0 → .* → 100$/m);
  expect(stdout).toContain("Cleo joined late");
  expect(stdout).toContain("Eve ran out of time and was evicted.");
  expect(stdout).toMatch(
    /^(\w+) is paid (\$[\d,]+)[.:] .*\n\1's wallet, read back from prize-service, holds \2\.$/m,
  );
  expect(stdout).toMatch(/^Game \w+ checks out\.$/m);
  expect(stdout).not.toContain("\u001b");
  expect(leftovers()).toEqual([]);
});

test("the demo pays a winner even if the machine stalls for longer than its clock", async () => {
  const { demo } = startDemo();

  await demo.printed(/^Move /m);
  demo.child.kill("SIGSTOP");
  // Too short to be forgiven as an outage.
  await sleep(2500);
  demo.child.kill("SIGCONT");

  expect(await demo.ended).toMatchObject({ code: 0, stdout: expect.stringContaining("is paid $") });
});

test("Ctrl-C ends the demo, which leaves nothing behind", async () => {
  const { demo, leftovers } = startDemo();
  await demo.printed(/^Move /m);

  const { code, stderr } = await demo.stop("SIGINT");

  expect(code).toBe(1);
  expect(stderr).toMatch(/\n\nladders: the demo was stopped\n$/);
  expect(leftovers()).toEqual([]);
});
