import * as proto from "./messages.js";

/** The three servers, each of which has an address. */
export type ServerName = "board" | "game" | "prize";

/** Every gRPC service, and the server that has it. */
export const SERVICES = {
  board: { server: "board", definition: proto.BoardServiceDefinition },
  game: { server: "game", definition: proto.GameServiceDefinition },
  prize: { server: "prize", definition: proto.PrizeServiceDefinition },
  campaign: { server: "prize", definition: proto.CampaignServiceDefinition },
  webhook: { server: "prize", definition: proto.WebhookServiceDefinition },
  staff: { server: "prize", definition: proto.StaffServiceDefinition },
} as const satisfies Record<string, { server: ServerName; definition: object }>;

export type ServiceName = keyof typeof SERVICES;

/** Where the gateway tells any page whether its origin may call: 200 or 403. */
export const ORIGIN_CHECK_PATH = "/origin-check";
