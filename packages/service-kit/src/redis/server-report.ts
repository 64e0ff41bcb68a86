// What a Redis says about itself. Hosted services often forbid CONFIG, and some leave fields out of INFO.
import type { Redis } from "ioredis";
import { refusalIn } from "./redis-errors.js";

/** The fields of INFO, and settings from CONFIG. One that is missing is unknown. */
export type ServerReport = Readonly<Record<string, string | undefined>>;

const SETTINGS = ["appendonly", "appendfsync", "no-appendfsync-on-rewrite", "maxmemory-policy"];

export function parseInfo(text: string): ServerReport {
  return Object.fromEntries(Array.from(text.matchAll(/^(\w+):(.*)$/gm), ([, name, value]) => [name, value]));
}

export async function readInfo(server: Redis): Promise<ServerReport> {
  return parseInfo((await unlessForbidden(server.info())) ?? "");
}

/** Undefined if Redis won't tell. */
export async function readConfig(server: Redis): Promise<ServerReport | undefined> {
  const reply = (await unlessForbidden(server.call("CONFIG", "GET", ...SETTINGS))) as string[] | undefined;
  return reply && Object.fromEntries(reply.flatMap((name, at) => (at % 2 ? [] : [[name, reply[at + 1]]])));
}

/** A proxy before several shards passes for one server, but refuses a script whose keys lie in different slots. */
export function refusesMixedSlots(server: Redis): Promise<boolean> {
  return server.eval("return 1", 2, "ladders:{a}", "ladders:{b}").then(
    () => false,
    (error: unknown) => {
      if (!refusalIn(error)) throw error;
      return true;
    },
  );
}

/** How many replicas are online, and how many of those are still loading their copy, and so have acknowledged nothing. */
export function countReplicas(report: ServerReport): { online: number; loading: number } {
  const online = Object.entries(report)
    .filter(([name, value]) => /^slave\d+$/.test(name) && value?.includes("state=online"))
    .map(([, value]) => String(value));
  return { online: online.length, loading: online.filter((replica) => /\boffset=0\b/.test(replica)).length };
}

/** Ignores a refusal of the command. If the server is only busy or away, we still fail, since it may answer next time. */
function unlessForbidden<Reply>(reply: Promise<Reply>): Promise<Reply | undefined> {
  return reply.catch((error: unknown) => {
    if (!/^(NOPERM|ERR) /.test(refusalIn(error)?.message ?? "")) throw error;
    return undefined;
  });
}
