import {
  DIAL_SETTINGS,
  type Environment,
  ORIGIN_SETTINGS,
  parsedSetting,
  readServerSettings,
  readSettings,
} from "@ladders/service-kit";

const POLICY_ORIGIN = /^https?:\/\/(\*\.)?[a-z\d-]+(\.[a-z\d-]+)*(:\d+)?$/;

const GATEWAY_SETTINGS = {
  ...DIAL_SETTINGS,
  ...ORIGIN_SETTINGS,
  LADDERS_SIGN_IN_URL: parsedSetting(parseSignInUrl).optional(),
  LADDERS_ADMIN_SIGN_IN_URL: parsedSetting(parseSignInUrl).optional(),
  LADDERS_FRAME_ANCESTORS: parsedSetting(parseFrameAncestors).default(["'none'"]),
};

/** The page navigates to it, so a `javascript:` URL would run there. Every visitor can read it. */
function parseSignInUrl(text: string): string {
  const url = URL.parse(text);
  if (!url || !["http:", "https:"].includes(url.protocol) || url.username || url.password) {
    throw new Error(
      "must be an http or https URL with no user or password, such as https://example.com/sign-in",
    );
  }
  return url.href;
}

/** Takes the list as LADDERS_ALLOWED_ORIGINS or a policy has it. It goes into a header, so nothing else may pass. */
function parseFrameAncestors(text: string): string[] {
  const parts = text.match(/[^\s,]+/g) ?? ["none"];
  if (/^'?none'?$/.test(parts.join())) return ["'none'"];

  return parts.map((part) => {
    if (/^'?self'?$/.test(part)) return "'self'";

    const url = URL.parse(part);
    if (url && url.href === `${url.origin}/` && POLICY_ORIGIN.test(url.origin)) return url.origin;
    throw new Error(
      "must be origins such as https://shop.example or https://*.shop.example, or self, with no path, separated by commas",
    );
  });
}

export type GatewaySettings = ReturnType<typeof readGatewaySettings>;

export function readGatewaySettings(env: Environment) {
  const settings = readSettings(GATEWAY_SETTINGS, env);
  return {
    ...readServerSettings(env),
    addresses: {
      board: settings.LADDERS_BOARD_ADDRESS,
      game: settings.LADDERS_GAME_ADDRESS,
      prize: settings.LADDERS_PRIZE_ADDRESS,
    },
    ca: settings.LADDERS_TLS_CA_FILE,
    allowedOrigins: settings.LADDERS_ALLOWED_ORIGINS,
    signInUrl: settings.LADDERS_SIGN_IN_URL ?? "",
    adminSignInUrl: settings.LADDERS_ADMIN_SIGN_IN_URL ?? "",
    frameAncestors: settings.LADDERS_FRAME_ANCESTORS,
  };
}
