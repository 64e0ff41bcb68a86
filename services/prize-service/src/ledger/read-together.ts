import type { RedisLink } from "@ladders/service-kit";
import { FORMAT, KEYS, UnknownFormatError } from "./layout.js";

export type RedisCommand = readonly [name: string, ...args: (string | number)[]];

/** Runs read commands at one instant, and gives their replies only if the ledger's format is ours. */
export async function readTogether<Replies extends readonly unknown[]>(
  redis: RedisLink,
  commands: readonly RedisCommand[],
): Promise<Replies> {
  const transaction = [["get", KEYS.format], ...commands.map((command) => [...command])];
  const results = (await redis.run((client) => client.multi(transaction).exec())) ?? [];

  const [format, ...replies] = results.map(([, reply]) => reply);
  if (format && format !== FORMAT) throw new UnknownFormatError(format);

  for (const [error] of results) if (error) throw error;
  return replies as unknown as Replies;
}
