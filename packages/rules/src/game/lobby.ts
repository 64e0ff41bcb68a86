import { type Game, MIN_PLAYERS } from "./game.js";

const LOBBY_LIFETIME_MS = 30 * 60_000;
const QUICK_START_MS = 10_000;

export function lobbyExpiresAt(game: Game): number {
  return game.createdAt + LOBBY_LIFETIME_MS;
}

/** A quick game starts once it has had enough players for 10 s on end. */
export function autoStartAt(game: Game, now: number): number | undefined {
  const isCountingDown = game.setup.quick && game.status === "lobby" && game.seats.length >= MIN_PLAYERS;
  return isCountingDown ? (game.autoStartAt ?? now + QUICK_START_MS) : undefined;
}

export function isCountdownOver(game: Game, now: number): boolean {
  return game.autoStartAt !== undefined && game.autoStartAt <= Math.min(now, lobbyExpiresAt(game));
}

/** A game that starts by itself waits for all who are invited, however many those are. */
export function hasAllItsPlayers({ status, seats, setup }: Game): boolean {
  const invited = setup.invitedPlayerIds?.length ?? 0;
  const wanted = invited > 0 ? Math.max(MIN_PLAYERS, invited) : setup.autoStartPlayers;
  return status === "lobby" && setup.autoStartPlayers > 0 && seats.length >= wanted;
}

/** A campaign's lobby that has run out of joins with too few players. It would only tie up an entry and a hold. */
export function isStranded({ status, seats, joinable, setup }: Game): boolean {
  return Boolean(setup.campaignId) && status === "lobby" && !joinable && seats.length < MIN_PLAYERS;
}
