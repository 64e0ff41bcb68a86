import { fileURLToPath } from "node:url";
import { credentials, loadPackageDefinition, Metadata } from "@grpc/grpc-js";
import { loadSync } from "@grpc/proto-loader";
import { afterAll } from "vitest";

const FILES = [
  "ladders/board/v1/board.proto",
  "ladders/game/v1/game_service.proto",
  "ladders/prize/v1/prize.proto",
  "ladders/prize/v1/campaign.proto",
  "ladders/prize/v1/webhook.proto",
  "ladders/prize/v1/staff.proto",
];
const includeDirs = [fileURLToPath(new URL("../../proto", import.meta.url))];

/** The contracts as proto-loader reads them, which shares no generated code with the servers. */
export const definitions = loadSync(FILES, {
  includeDirs,
  enums: String,
  longs: Number,
  defaults: true,
  oneofs: true,
});

/** A client of each service; call it at the top of a test file. */
export function dynamicClients({ addresses }) {
  const { board, game, prize } = loadPackageDefinition(definitions).ladders;
  const dial = (Service, address) =>
    new Service(address.split(",")[0], credentials.createInsecure(), { "grpc.enable_http_proxy": 0 });

  const clients = {
    board: dial(board.v1.BoardService, addresses.board),
    game: dial(game.v1.GameService, addresses.game),
    prize: dial(prize.v1.PrizeService, addresses.prize),
    campaign: dial(prize.v1.CampaignService, addresses.prize),
    webhook: dial(prize.v1.WebhookService, addresses.prize),
    staff: dial(prize.v1.StaffService, addresses.prize),
  };
  afterAll(() => {
    for (const client of Object.values(clients)) client.close();
  });
  return clients;
}

export function bearing(token) {
  const metadata = new Metadata();
  if (token) metadata.set("authorization", `Bearer ${token}`);
  return metadata;
}
