import { spawn, spawnSync } from "node:child_process";
import { randomBytes, randomInt } from "node:crypto";
import { once } from "node:events";
import { mkdtempSync, rmSync, writeFileSync } from "node:fs";
import { tmpdir } from "node:os";
import { join } from "node:path";
import { ROOT } from "../../scripts/set-up/steps.js";
import { reservePorts } from "../stack/reserve-ports.js";
import type { StackAccess } from "../stack/stack.js";

const PUBLISHED = ["WEB", "BOARD", "GAME", "PRIZE", "GAME_2", "GAME_3"];

/**
 * docker-compose.yml with its replicas, as a project that shares nothing with a real one on the same machine: it has
 * its own name, and so its own volume, and its own ports, subnet, secret and settings.
 */
export async function createTestProject(moreSettings: readonly string[] = []) {
  const [program, ...subcommand] = composeCommand();
  const ports = await reservePorts();
  const folder = mkdtempSync(join(tmpdir(), "ladders-compose-"));
  const envFile = join(folder, "settings.env");
  const secret = randomBytes(32).toString("hex");

  const settings = [
    `LADDERS_ENV_FILE='${envFile}'`,
    `LADDERS_TOKEN_SECRET=${secret}`,
    "LADDERS_RATE_LIMITS=off",
    `LADDERS_SUBNET_PREFIX=172.29.${randomInt(100, 250)}`,
    ...PUBLISHED.map((name, offset) => `LADDERS_${name}_PORT=${ports.base + offset}`),
    ...moreSettings,
  ];
  writeFileSync(envFile, settings.join("\n"));

  const project = [
    "--project-name",
    `ladders-test-${ports.base}`,
    "--env-file",
    envFile,
    "--profile",
    "replicas",
  ];
  const address = (name: string) => `127.0.0.1:${ports.base + PUBLISHED.indexOf(name)}`;

  return {
    access: {
      addresses: {
        board: address("BOARD"),
        game: ["GAME", "GAME_2", "GAME_3"].map(address).join(","),
        prize: address("PRIZE"),
      },
      webUrl: `http://${address("WEB")}`,
      secret,
    },

    compose(args: readonly string[], output: "inherit" | "pipe" = "inherit") {
      return spawnSync(program, [...subcommand, "--file", "docker-compose.yml", ...project, ...args], {
        cwd: ROOT,
        env: Object.fromEntries(Object.entries(process.env).filter(([name]) => !name.startsWith("LADDERS_"))),
        encoding: "utf8",
        stdio: ["ignore", output, output],
      });
    },

    dispose() {
      ports.release();
      rmSync(folder, { recursive: true });
    },
  };
}

function composeCommand(): string[] {
  const command = [["docker", "compose"], ["docker-compose"]].find(
    ([program, ...args]) => spawnSync(program, [...args, "version"]).status === 0,
  );
  if (!command) throw new Error("this needs Docker Compose, as `docker compose` or `docker-compose`");
  return command;
}

/** Runs the integration suite, or these files of it, against a stack that is already up, and gives its exit code. */
export async function runIntegrationSuite(
  { addresses, webUrl, secret }: StackAccess,
  files: readonly string[] = [],
): Promise<number> {
  const env = {
    ...process.env,
    LADDERS_TEST_BOARD_ADDRESS: addresses.board,
    LADDERS_TEST_GAME_ADDRESS: addresses.game,
    LADDERS_TEST_PRIZE_ADDRESS: addresses.prize,
    LADDERS_TEST_WEB_URL: webUrl,
    LADDERS_TEST_TOKEN_SECRET: secret,
  };
  const args = ["scripts/test.js", "--project", "integration", ...files];

  const [code] = await once(spawn(process.execPath, args, { cwd: ROOT, env, stdio: "inherit" }), "exit");
  return code ?? 1;
}
