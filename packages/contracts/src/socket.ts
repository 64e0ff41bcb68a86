/** How `Play` is carried on a WebSocket. */
export const SOCKET = {
  path: "/play",
  protocol: "ladders.v1",
  /** The close code after the last event. */
  endCode: 1000,
  /** An error's close code is this plus its gRPC code. */
  errorCodeBase: 4000,
  /** How many sockets one of a gateway's `Relay` streams carries. */
  perRelay: 250,
} as const;

export const PLAY_PATH = "/ladders.game.v1.GameService/Play";

export const DEFAULT_KEEP_ALIVE_MS = 20_000;
