import { createHash } from "node:crypto";
import { existsSync, linkSync, readdirSync, readFileSync, renameSync, rmSync } from "node:fs";
import { homedir } from "node:os";
import { join, resolve } from "node:path";
import { parseAddresses } from "@ladders/contracts";
import { z } from "zod";
import { writePrivateFile } from "../write-private-file.js";
import { TOKEN_SHAPE } from "./server.js";

const GUEST = z.object({
  server: z.string(),
  name: z.string(),
  token: z.string().regex(TOKEN_SHAPE),
  createTime: z.iso.datetime(),
});

export type Guest = z.output<typeof GUEST>;

/** One spelling for a game-service's address, so that its guests are found again. */
export function serverKey(address: string): string {
  return parseAddresses(address.toLowerCase())
    .map(({ target, tls }) => (tls ? "https://" : "") + target.replace(/^localhost:/, "127.0.0.1:"))
    .sort()
    .join();
}

/** A file for each guest, so that two people who sign up at once can't overwrite each other. */
export function guestFile(server: string, name: string): string {
  return join(serverFolder(server), `${digest(name.normalize())}.json`);
}

/** The guest of this name, or else the first who signed up at this server. */
export function findGuest(server: string, name: string | undefined): Guest | undefined {
  if (name !== undefined) {
    const file = guestFile(server, name);
    return existsSync(file) ? readGuest(file) : undefined;
  }

  const folder = serverFolder(server);
  const files = existsSync(folder) ? readdirSync(folder).filter((file) => file.endsWith(".json")) : [];
  const guests = files.map((file) => readGuest(join(folder, file)));
  return guests.sort((a, b) => a.createTime.localeCompare(b.createTime))[0];
}

/** Keeps a new guest. If another process has just kept one of this name, that one stands and is returned. */
export function addGuest(guest: Guest): Guest {
  try {
    publish(guest, linkSync);
  } catch (error) {
    if ((error as NodeJS.ErrnoException).syscall !== "link") throw error;
    return findGuest(guest.server, guest.name) ?? replaceGuest(guest);
  }
  return guest;
}

export function replaceGuest(guest: Guest): Guest {
  publish(guest, renameSync);
  return guest;
}

/** The old file goes last, so a crash leaves two keys to the wallet and never none. */
export function renameGuest(guest: Guest, name: string, token: string): void {
  if (addGuest({ ...guest, name, token }).token !== token)
    throw new Error(`a guest on this machine is called ${name} already; choose another name`);

  rmSync(guestFile(guest.server, guest.name));
}

/** The token is the only key to a wallet, so its file appears whole or not at all. */
function publish(guest: Guest, move: (draft: string, file: string) => void): void {
  writePrivateFile(guestFile(guest.server, guest.name), `${JSON.stringify(guest, undefined, 2)}\n`, move);
}

function readGuest(file: string): Guest {
  const text = readFileSync(file, "utf8");
  try {
    return GUEST.parse(JSON.parse(text.trim()));
  } catch {
    throw new Error(`${file} is damaged. Restore it, or delete it to give up that guest's wallet`);
  }
}

function serverFolder(server: string): string {
  return resolve(
    process.env.XDG_CONFIG_HOME || join(homedir(), ".config"),
    "ladders",
    "guests",
    digest(server),
  );
}

function digest(text: string): string {
  return createHash("sha256").update(text).digest("hex").slice(0, 16);
}
