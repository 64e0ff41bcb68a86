import { userInfo } from "node:os";
import type { LaddersClient } from "@ladders/client";
import type { Tokens } from "@ladders/service-kit";
import { hasTokenSecret, tokenSigner } from "../data-folder.js";
import { UsageError } from "../usage-error.js";
import { givenToken, type ServerOptions, withServer } from "./server.js";

export const OPERATOR_HELP = `
It calls with LADDERS_TOKEN, or else with an operator's token minted from the server's secret
(LADDERS_TOKEN_SECRET, or the one in LADDERS_DATA_DIR) for LADDERS_TOKEN_AUDIENCE, if set.
Changes are booked to the token's subject, which for a minted one is your login name, as in operator:maria.`;

const TOKEN_LIFETIME_SECONDS = 3600;

export function mintOperatorToken(signer: Tokens): Promise<string> {
  const operator = {
    id: `operator:${loginName()}`,
    name: "Operator",
    role: "operator",
    guest: false,
  } as const;
  return signer.mint(operator, TOKEN_LIFETIME_SECONDS);
}

/** Whoever is at the terminal, also behind sudo. */
function loginName(): string {
  try {
    return process.env.SUDO_USER || userInfo().username;
  } catch {
    // A container may run as a user who has only a number.
    return String(process.getuid?.());
  }
}

export async function asOperator<Result>(
  options: ServerOptions,
  work: (client: LaddersClient) => Promise<Result>,
): Promise<Result> {
  const token = givenToken() ?? (await mintOperatorToken(serverSigner()));
  return withServer(options, (client) => work(client.withToken(token)));
}

/** A secret made now would be no server's. */
function serverSigner(): Tokens {
  if (hasTokenSecret(process.env)) return tokenSigner(process.env);

  throw new UsageError(
    "this command is for staff. Set LADDERS_TOKEN to your token, " +
      "or LADDERS_TOKEN_SECRET or LADDERS_DATA_DIR as the server has it",
  );
}
