import { createSecureContext } from "node:tls";
import { parseAddresses } from "@ladders/contracts";
import { z } from "zod";
import { parseTrustedProxies } from "../http/caller-address.js";
import {
  choiceSetting,
  type Environment,
  fileSetting,
  integerSetting,
  parsedSetting,
  readSettings,
  SettingsError,
  switchSetting,
} from "./settings.js";

const MIN_SECRET_BYTES = 32;
const SECRET_PROBLEM = `must be set to at least ${MIN_SECRET_BYTES} bytes; \`openssl rand -hex 32\` makes one`;

export const TOKEN_SETTINGS = {
  LADDERS_TOKEN_SECRET: z
    .string(SECRET_PROBLEM)
    .refine((text) => Buffer.byteLength(text) >= MIN_SECRET_BYTES, SECRET_PROBLEM),
};

export const AUDIENCE_SETTINGS = {
  LADDERS_TOKEN_AUDIENCE: parsedSetting((text) => {
    const audiences = text.split(",").map((part) => part.trim());
    if (audiences.includes("")) throw new Error("must be a name, or several separated by commas");
    return audiences;
  }).optional(),
};

export const PAGE_SETTINGS = {
  LADDERS_MAX_PAGE_SIZE: integerSetting(1, 1000).default(100),
};

export const RATE_SETTINGS = {
  LADDERS_RATE_LIMITS: switchSetting.default(true),
  LADDERS_READS_PER_SECOND: integerSetting(1, 1_000_000_000).default(500),
};

export const ORIGIN_SETTINGS = {
  LADDERS_ALLOWED_ORIGINS: parsedSetting(parseOrigins).default([]),
};

/** Reads origins separated by commas, in the form in which browsers send them. */
function parseOrigins(text: string): string[] {
  return text.split(",").map((part) => {
    const url = URL.parse(part.trim());
    if (!url || url.href !== `${url.origin}/` || url.host.includes("*")) {
      throw new Error("must be origins such as https://example.com, with no path, separated by commas");
    }
    return url.origin;
  });
}

function addressSetting(defaultPort: number) {
  return parsedSetting((text) => {
    parseAddresses(text);
    return text;
  }).default(`127.0.0.1:${defaultPort}`);
}

/** Where to reach the services, and which authority to trust if they use TLS. */
export const DIAL_SETTINGS = {
  LADDERS_BOARD_ADDRESS: addressSetting(7401),
  LADDERS_GAME_ADDRESS: addressSetting(7402),
  LADDERS_PRIZE_ADDRESS: addressSetting(7403),
  LADDERS_TLS_CA_FILE: fileSetting.optional(),
};

const SERVER_SETTINGS = {
  LADDERS_LOG_LEVEL: choiceSetting(["debug", "info", "warn", "error", "silent"]).default("info"),
  LADDERS_MAX_MESSAGE_BYTES: integerSetting(1024, 64 * 1024 * 1024).default(1024 * 1024),
  LADDERS_TRUSTED_PROXIES: parsedSetting(parseTrustedProxies).optional(),
  LADDERS_TLS_CERT_FILE: fileSetting.optional(),
  LADDERS_TLS_KEY_FILE: fileSetting.optional(),
};

export type ServerSettings = ReturnType<typeof readServerSettings>;

/** What everything that listens on a port needs. */
export function readServerSettings(env: Environment) {
  const settings = readSettings(SERVER_SETTINGS, env);
  return {
    logLevel: settings.LADDERS_LOG_LEVEL,
    maxMessageBytes: settings.LADDERS_MAX_MESSAGE_BYTES,
    trustedProxies: settings.LADDERS_TRUSTED_PROXIES,
    tls: keyPair(settings.LADDERS_TLS_CERT_FILE, settings.LADDERS_TLS_KEY_FILE),
  };
}

function keyPair(
  cert: string | undefined,
  key: string | undefined,
): { cert: string; key: string } | undefined {
  if (cert === undefined && key === undefined) return undefined;

  const names = "LADDERS_TLS_CERT_FILE and LADDERS_TLS_KEY_FILE";
  if (!cert || !key) throw new SettingsError(`${names} must be set together, and neither file may be empty`);

  try {
    createSecureContext({ cert, key });
  } catch (error) {
    throw new SettingsError(`${names} must hold a PEM certificate and its key (${(error as Error).message})`);
  }
  return { cert, key };
}
