import type { LaddersClient } from "@ladders/client";
import { Tokens } from "@ladders/service-kit";
import type { ServerOptions } from "../commands/client-command.js";
import { tokenSecret } from "../token-secret.js";
import { givenToken } from "./given-token.js";
import { withServer } from "./with-server.js";

const TOKEN_LIFETIME_SECONDS = 3600;

export function mintOperatorToken(secret: string): Promise<string> {
  const operator = { id: "operator", name: "Operator", role: "operator", guest: false } as const;
  return new Tokens(secret).mint(operator, TOKEN_LIFETIME_SECONDS);
}

export async function asOperator<Result>(
  options: ServerOptions,
  work: (client: LaddersClient) => Promise<Result>,
): Promise<Result> {
  const token = givenToken() ?? (await mintOperatorToken(tokenSecret(process.env)));
  return withServer(options, (client) => work(client.withToken(token)));
}
