// A local server's data folder, and the token secret in it.

import { randomBytes } from "node:crypto";
import { existsSync, linkSync, readFileSync } from "node:fs";
import { homedir } from "node:os";
import { dirname, join, resolve } from "node:path";
import {
  AUDIENCE_SETTINGS,
  type Environment,
  readSettings,
  SettingsError,
  TOKEN_SETTINGS,
  Tokens,
} from "@ladders/service-kit";
import { writePrivateFile } from "./write-private-file.js";

/** Where a local server keeps its secret and its Redis. The default is the same from every working folder. */
export function dataFolder(env: Environment): string {
  if (env.LADDERS_DATA_DIR) return resolve(env.LADDERS_DATA_DIR);
  return resolve(env.XDG_DATA_HOME || join(homedir(), ".local", "share"), "ladders");
}

/** LADDERS_TOKEN_SECRET, or else the secret that a local server keeps in its data folder, made on first use. */
export function tokenSecret(env: Environment): string {
  if (env.LADDERS_TOKEN_SECRET) return readSettings(TOKEN_SETTINGS, env).LADDERS_TOKEN_SECRET;

  const file = secretFile(env);
  const secret = readOrCreateSecret(file);
  if (!TOKEN_SETTINGS.LADDERS_TOKEN_SECRET.safeParse(secret).success) {
    throw new SettingsError(
      `the secret in ${file} is too short. Restore the file, or delete it to get a new one`,
    );
  }
  return secret;
}

/** Mints tokens as a server with these settings would. */
export function tokenSigner(env: Environment): Tokens {
  const audiences = readSettings(AUDIENCE_SETTINGS, env).LADDERS_TOKEN_AUDIENCE;
  return new Tokens(tokenSecret(env), { audiences });
}

/** Whether there is a secret already, so that `tokenSecret` would make none. */
export function hasTokenSecret(env: Environment): boolean {
  return Boolean(env.LADDERS_TOKEN_SECRET) || existsSync(secretFile(env));
}

function secretFile(env: Environment): string {
  return join(dataFolder(env), "token-secret");
}

function readOrCreateSecret(file: string): string {
  try {
    if (!existsSync(file)) writePrivateFile(file, `${randomBytes(32).toString("hex")}\n`, linkUnlessTaken);
    return readFileSync(file, "utf8").trim();
  } catch (error) {
    throw new SettingsError(
      `can't keep a token secret in ${dirname(file)} (${(error as Error).message}). ` +
        "Set LADDERS_TOKEN_SECRET, or another LADDERS_DATA_DIR",
    );
  }
}

/** A link replaces nothing, so processes that start together agree on one secret. */
function linkUnlessTaken(draft: string, file: string): void {
  try {
    linkSync(draft, file);
  } catch (error) {
    if ((error as NodeJS.ErrnoException).code !== "EEXIST") throw error;
  }
}
