import type { LaddersClient } from "./ladders-client.js";

/** Signs up a guest, and returns a client that calls as them. Keep its `token`: nothing else opens their wallet. */
export async function signUp(client: LaddersClient, name: string): Promise<LaddersClient> {
  const { token } = await client.game.createPlayer({ name });
  return client.withToken(token);
}
