export * from "./generated/ladders/board/v1/board.js";
export * from "./generated/ladders/game/v1/game.js";
// Each file with a stream declares this type.
export type { ServerStreamingMethodResult } from "./generated/ladders/game/v1/game_service.js";
export * from "./generated/ladders/game/v1/game_service.js";
export * from "./generated/ladders/game/v1/relay.js";
export * from "./generated/ladders/prize/v1/campaign.js";
export * from "./generated/ladders/prize/v1/prize.js";
export * from "./generated/ladders/prize/v1/solo.js";
export * from "./generated/ladders/prize/v1/staff.js";
export * from "./generated/ladders/prize/v1/webhook.js";
