import { wasTimeSetBack } from "./clock.js";
import { type Game, hasActivePerson, MIN_PLAYERS } from "./game.js";

const LOBBY_LIFETIME_MS = 30 * 60_000;
const QUICK_START_MS = 10_000;

export function lobbyExpiresAt(game: Pick<Game, "createdAt">): number {
  return game.createdAt + LOBBY_LIFETIME_MS;
}

/** Bots count, but don't play on their own. */
export function hasEnoughPlayers(game: Game): boolean {
  return game.seats.length >= MIN_PLAYERS && hasActivePerson(game);
}

/** A quick game starts once it has had enough players for 10 s on end. */
export function autoStartAt(game: Game, now: number): number | undefined {
  const isCountingDown = game.setup.quick && game.status === "lobby" && hasEnoughPlayers(game);
  if (!isCountingDown) return undefined;

  return game.autoStartAt === undefined || wasTimeSetBack(game, now)
    ? now + QUICK_START_MS
    : game.autoStartAt;
}

export function isCountdownOver(game: Game, now: number): boolean {
  return game.autoStartAt !== undefined && game.autoStartAt <= Math.min(now, lobbyExpiresAt(game));
}

/** A game that starts by itself waits for all who are invited, however many those are. */
export function hasAllItsPlayers(game: Game): boolean {
  const { status, seats, setup } = game;
  const invited = setup.invitedPlayerIds?.length ?? 0;
  const wanted = invited > 0 ? Math.max(MIN_PLAYERS, invited) : setup.autoStartPlayers;
  return status === "lobby" && setup.autoStartPlayers > 0 && seats.length >= wanted && hasActivePerson(game);
}

/** A campaign's lobby that has run out of joins with too few players. It would only tie up an entry and a hold. */
export function isStranded({ status, seats, joinable, setup }: Game): boolean {
  return Boolean(setup.campaignId) && status === "lobby" && !joinable && seats.length < MIN_PLAYERS;
}
