import { execFileSync, spawn } from "node:child_process";
import { once } from "node:events";
import {
  existsSync,
  mkdirSync,
  mkdtempSync,
  readdirSync,
  readFileSync,
  rmSync,
  statSync,
  writeFileSync,
} from "node:fs";
import { tmpdir } from "node:os";
import { dirname, join } from "node:path";
import { fileURLToPath } from "node:url";
import { Redis } from "ioredis";
import { describe, expect, it, onTestFinished } from "vitest";
import { startPrivateRedis } from "./private-redis.js";

const OWNER = fileURLToPath(new URL("./testing/owner.ts", import.meta.url));

function newFolder(name = "my data") {
  const parent = mkdtempSync(join(tmpdir(), "ladders-test-"));
  onTestFinished(() => rmSync(parent, { recursive: true }));
  return join(parent, name);
}

async function start(folder) {
  const redis = await startPrivateRedis({ folder });
  onTestFinished(redis.stop);
  return redis;
}

const socketOf = (url) => decodeURIComponent(url.trim().slice("unix://".length));

async function send(url, ...command) {
  const client = new Redis({ path: socketOf(url), retryStrategy: () => null }).on("error", () => {});
  return client.call(...command).finally(() => client.disconnect());
}

const setting = async (url, name) => Object.values(await send(url, "config", "get", name)).at(-1);
const pidOf = async (url) => Number(/process_id:(\d+)/.exec(await send(url, "info"))[1]);

describe("a private Redis", () => {
  it("syncs every write, evicts nothing, and can be reached only by this user", async () => {
    const folder = newFolder();
    mkdirSync(folder, { mode: 0o755 });
    const { url } = await start(folder);

    expect(await setting(url, "appendonly")).toBe("yes");
    expect(await setting(url, "appendfsync")).toBe("always");
    expect(await setting(url, "maxmemory-policy")).toBe("noeviction");
    expect(await setting(url, "port")).toBe("0");
    expect(statSync(folder).mode & 0o777).toBe(0o700);
    expect(statSync(dirname(socketOf(url))).mode & 0o777).toBe(0o700);
  });

  it.each(['100% "it\'s" $HOME, #1 \\ é', "long ".repeat(30)])(
    "keeps its data in the folder %j",
    async (name) => {
      const folder = newFolder(name);
      const first = await start(folder);
      await send(first.url, "set", "kept", "yes");
      await first.stop();

      expect(existsSync(socketOf(first.url))).toBe(false);
      expect(await send((await start(folder)).url, "get", "kept")).toBe("yes");
    },
  );

  it("leaves no process behind once it has stopped", async () => {
    const redis = await start(newFolder());
    const group = Number(execFileSync("ps", ["-o", "pgid=", "-p", await pidOf(redis.url)]));

    await redis.stop();

    expect(() => process.kill(-group, 0)).toThrow("ESRCH");
  });

  it("starts once when several race for one folder, and tells the others what to do", async () => {
    const folder = newFolder();
    const outcomes = await Promise.allSettled([start(folder), start(folder), start(folder)]);

    const refusals = outcomes
      .filter(({ status }) => status === "rejected")
      .map(({ reason }) => reason.message);
    expect(refusals).toEqual(Array(2).fill(expect.stringContaining("set LADDERS_REDIS_URL")));
  });

  it("ends when its owner is killed, and holds the folder until it has", async () => {
    const folder = newFolder();
    const owner = spawn(process.execPath, ["--import", "tsx", OWNER, folder]);
    onTestFinished(() => owner.kill());
    const url = String(await once(owner.stdout, "data"));
    await send(url, "set", "kept", "yes");
    const pid = await pidOf(url);

    process.kill(pid, "SIGSTOP");
    owner.kill("SIGKILL");
    const whileFrozen = await start(folder).catch((error) => error);
    process.kill(pid, "SIGCONT");

    expect(whileFrozen.message).toContain("another process is running Redis");
    await expect.poll(() => existsSync(socketOf(url))).toBe(false);
    expect(await send((await start(folder)).url, "get", "kept")).toBe("yes");
  });

  it("reports a crash, and starts again with every acknowledged write", async () => {
    const folder = newFolder();
    const first = await start(folder);
    await send(first.url, "set", "kept", "yes");

    process.kill(await pidOf(first.url), "SIGKILL");

    expect((await first.crashed).message).toContain("the private Redis has stopped");
    await first.stop();
    expect(await send((await start(folder)).url, "get", "kept")).toBe("yes");
  });

  it("quotes Redis's log when it can't load its data", async () => {
    const folder = newFolder();
    mkdirSync(folder);
    writeFileSync(join(folder, "appendonly.aof"), "not a log of commands\n");

    await expect(start(folder)).rejects.toThrow(/Bad file format/);
  });
});

describe("a private Redis whose data is damaged", () => {
  const ZEROS = "\0".repeat(100_000);

  /** Stores a key, adds `damage` to one of Redis's files, and gives the refusal to start. */
  async function startDamaged(kind, damage) {
    const folder = newFolder("it's $HOME");
    const first = await start(folder);
    await send(first.url, "set", "kept", "yes");
    await first.stop();

    const name = `appendonly.aof.1.${kind}.aof`;
    const file = join(folder, "appendonlydir", name);
    writeFileSync(file, damage, { flag: "a" });
    const damaged = readFileSync(file, "latin1");

    const { message } = await start(folder).catch((error) => error);
    expect(readFileSync(file, "latin1")).toBe(damaged);
    return { folder, name, damaged, message };
  }

  it.each([
    ["a whole write", ""],
    ["half a write", "*3\r\n$3\r\nset\r\n$4\r\nke"],
    ["half a transaction", "*1\r\n$5\r\nMULTI\r\n*2\r\n$3\r\ndel\r\n$4\r\nkept\r\n"],
  ])("by zeros after %s gives a command that keeps a copy and repairs it, once", async (_, written) => {
    const { folder, name, damaged, message } = await startDamaged("incr", written + ZEROS);
    expect(message).toContain("ends in 100000 zero bytes");

    const repair = () => execFileSync("sh", ["-c", /^ {2}mkdir .*/m.exec(message)[0]], { stdio: "pipe" });
    repair();
    expect(repair).toThrow("exists");

    const copy = readdirSync(folder).find((each) => each.includes("damaged"));
    expect(readFileSync(join(folder, copy, name), "latin1")).toBe(damaged);
    expect(await send((await start(folder)).url, "get", "kept")).toBe("yes");
  });

  it.each([
    ["incr", `${ZEROS}*1\r\n$4\r\nPING\r\n`],
    ["base", ZEROS],
  ])("before later writes, in the %s file, offers no cut", async (kind, damage) => {
    const { message } = await startDamaged(kind, damage);

    expect(message).toContain("restore a backup");
    expect(message).not.toContain("dd if=");
  });
});
