import type { TestProject } from "vitest/node";
import { openStack, type StackAccess } from "./stack.js";
import { startStack } from "./start-stack.js";

declare module "vitest" {
  interface ProvidedContext {
    stack: StackAccess;
  }
}

/** Gives a project's tests one stack: the one that the environment names, or else a new one. */
export async function setup(project: TestProject) {
  if (
    Object.keys(process.env).some((name) => /^LADDERS_TEST_(\w+_ADDRESS|WEB_URL|TOKEN_SECRET)$/.test(name))
  ) {
    await share(project, givenStack());
    return;
  }

  // No test knows its metrics port, and sampling the event loop costs CPU for the whole run.
  const stack = await startStack({ env: { LADDERS_METRICS_PORT: undefined } });
  await share(project, { addresses: stack.addresses, webUrl: stack.webUrl, secret: stack.secret });
  return stack.stop;
}

/** The first campaign sets a server's default currency, which must not depend on the order of the tests. */
async function share(project: TestProject, access: StackAccess): Promise<void> {
  const stack = openStack(access);
  const { campaign } = await stack.operator();
  await campaign.createCampaign({ campaign: { id: "first", budgetCents: 1_000_000 } }).finally(stack.close);

  project.provide("stack", access);
}

// The names aren't the product's own, so that a shell set up for a real server never has tests pay out on it.
function givenStack(): StackAccess {
  return {
    addresses: {
      board: required("LADDERS_TEST_BOARD_ADDRESS"),
      game: required("LADDERS_TEST_GAME_ADDRESS"),
      prize: required("LADDERS_TEST_PRIZE_ADDRESS"),
    },
    webUrl: required("LADDERS_TEST_WEB_URL"),
    secret: required("LADDERS_TEST_TOKEN_SECRET"),
  };
}

function required(name: string): string {
  const value = process.env[name];
  if (!value) throw new Error(`${name} must be set too, to test a stack that is already running`);
  return value;
}
