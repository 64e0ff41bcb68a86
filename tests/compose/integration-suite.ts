import { spawn } from "node:child_process";
import { once } from "node:events";
import { ROOT } from "../../scripts/set-up/steps.js";
import type { StackAccess } from "../stack/stack.js";

/** Runs the integration suite against a stack that is already up, and gives its exit code. */
export async function runIntegrationSuite({ addresses, webUrl, secret }: StackAccess): Promise<number> {
  const env = {
    ...process.env,
    LADDERS_TEST_BOARD_ADDRESS: addresses.board,
    LADDERS_TEST_GAME_ADDRESS: addresses.game,
    LADDERS_TEST_PRIZE_ADDRESS: addresses.prize,
    LADDERS_TEST_WEB_URL: webUrl,
    LADDERS_TEST_TOKEN_SECRET: secret,
  };
  const args = ["scripts/test.js", "--project", "integration"];

  const [code] = await once(spawn(process.execPath, args, { cwd: ROOT, env, stdio: "inherit" }), "exit");
  return code ?? 1;
}
