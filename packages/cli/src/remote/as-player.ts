import { type LaddersClient, LaddersError } from "@ladders/client";
import { nameProblem } from "@ladders/rules";
import { UsageError } from "../usage-error.js";
import { addGuest, findGuest, type Guest, guestFile, replaceGuest, serverKey } from "./guest-store.js";
import { type ClientOptions, givenToken, serverAddresses, withServer } from "./server.js";

const RENEW_TIMEOUT_MS = 2000;

export interface PlayerOptions extends ClientOptions {
  readonly name?: string;
}

/** Runs `work` with the client of LADDERS_TOKEN, or else of a remembered guest. With `signUp`, a missing one is made. */
export async function asPlayer<Result>(
  options: PlayerOptions & { readonly signUp?: boolean },
  work: (client: LaddersClient) => Promise<Result>,
): Promise<Result> {
  const { name, signUp } = options;
  const token = givenToken();
  if (token && name !== undefined) throw new UsageError("--name picks a guest, so unset LADDERS_TOKEN first");
  if (token) return withServer(options, (client) => work(client.withToken(token)));

  const server = serverKey(serverAddresses(options).game);
  const known = findGuest(server, name);
  if (!known && !signUp) {
    throw new Error(
      `${name ?? "nobody"} has ${name ? "not " : ""}played on ${server} from here; \`ladders join\` signs up`,
    );
  }

  return withServer(options, async (client) => {
    const guest = known ? await renewGuest(client, known) : await newGuest(client, server, name);
    return work(client.withToken(guest.token)).catch((error) => {
      throw explainTokenError(error, guest);
    });
  });
}

async function newGuest(client: LaddersClient, server: string, name = defaultName()): Promise<Guest> {
  const { token } = await client.game.createPlayer({ name });
  return addGuest({ server, name, token, createTime: new Date().toISOString() });
}

function defaultName(): string {
  const login = process.env.USER ?? "";
  return nameProblem(login) ? "Guest" : login;
}

/** Renews a token however young it is, since nothing in it shows that the server's secret has changed. */
export async function renewGuest(client: LaddersClient, guest: Guest): Promise<Guest> {
  try {
    const { token } = await client
      .withToken(guest.token)
      .game.refreshToken({}, { retry: false, timeoutMs: RENEW_TIMEOUT_MS });
    return replaceGuest({ ...guest, token });
  } catch {
    // The old token may still do, and if it doesn't, the command's own call says why.
    return guest;
  }
}

/** A refused token is never thrown away: the server may only have been started with the wrong secret. */
function explainTokenError(error: unknown, { server, name }: Guest): unknown {
  if (!(error instanceof LaddersError) || !error.reason.startsWith("TOKEN_")) return error;

  return new Error(
    `${server} no longer accepts ${name}'s token (${error.reason}).\n` +
      `Play under another --name, or delete ${guestFile(server, name)} to sign up anew`,
  );
}
