import {
  DIAL_SETTINGS,
  type Environment,
  parsedSetting,
  readServerSettings,
  readSettings,
} from "@ladders/service-kit";
import { parseOrigins } from "./cors.js";

const GATEWAY_SETTINGS = {
  ...DIAL_SETTINGS,
  LADDERS_ALLOWED_ORIGINS: parsedSetting(parseOrigins).optional(),
};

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
    allowedOrigins: settings.LADDERS_ALLOWED_ORIGINS ?? [],
  };
}
