import { isEndOfPlay, proto, REASON_CODES } from "@ladders/contracts";
import { AbortScope } from "./abort-scope.js";
import { applyEvent } from "./apply-event.js";
import { type LaddersClient, signIn } from "./ladders-client.js";
import { LaddersError } from "./ladders-error.js";
import { PlayStream, type PlayStreamOptions, refusalError } from "./play-stream.js";
import { resolveGame } from "./watch-game.js";

const { SEAT_STATE_WAITING, SEAT_STATE_TO_ROLL, SEAT_STATE_FROZEN } = proto.SeatState;
const PLAYING_STATES: readonly proto.SeatState[] = [
  SEAT_STATE_WAITING,
  SEAT_STATE_TO_ROLL,
  SEAT_STATE_FROZEN,
];

/** Rolls on their way at once. The server can then store several rounds in one commit and one message. */
const ROLLS_AHEAD = 4;

export interface PlayOptions extends PlayStreamOptions {
  /**
   * Called when the player may roll. The roll goes when it resolves, and a rejection ends the play.
   * Default: rolls are sent ahead of time.
   */
  readonly think?: ((game: proto.Game) => Promise<unknown>) | undefined;
  /** Told every event, and the game after it. */
  readonly onEvent?: ((event: proto.GameEvent, game: proto.Game) => void) | undefined;
}

/**
 * Plays a game that the client has joined, on a `Play` stream that resumes by itself. Resolves with the game
 * after its last event, so with its payouts if it pays. A player who is out watches to the end.
 */
export async function playEagerly(
  client: LaddersClient,
  from: string | proto.Game,
  options: PlayOptions = {},
): Promise<proto.Game> {
  const { think, onEvent } = options;
  let game = await resolveGame(client, from, options);
  const seatOf = ({ playerId }: LaddersClient) => game.seats.find((seat) => seat.playerId === playerId);

  // A provider's user may sit under another id than their token's subject.
  const player = client.token && !seatOf(client) ? await signIn(client) : client;
  const ownSeat = () => seatOf(player);
  if (!ownSeat()) {
    throw new LaddersError(
      "NOT_IN_GAME",
      REASON_CODES.NOT_IN_GAME,
      "you have no seat in this game; join it first",
    );
  }

  const scope = new AbortScope(options.signal);
  const stream = new PlayStream(player, game.id, { ...options, signal: scope.signal });
  // The last move that has been rolled, or that `think` has been asked about.
  let begunMove = 0;

  async function thinkThenRoll(moveNumber: number): Promise<void> {
    try {
      await think?.(game);
      stream.roll(moveNumber);
    } catch (error) {
      scope.abort(error);
    }
  }

  function considerNextMove(): void {
    const seat = ownSeat();
    if (game.status !== proto.GameStatus.GAME_STATUS_RUNNING || !seat || !PLAYING_STATES.includes(seat.state))
      return;

    begunMove = Math.max(begunMove, seat.moves);
    if (!think) {
      while (begunMove < seat.moves + ROLLS_AHEAD) stream.roll(++begunMove);
    } else if (seat.state === SEAT_STATE_TO_ROLL && begunMove === seat.moves) {
      void thinkThenRoll(++begunMove);
    }
  }

  function onBatch({ events, refusals }: proto.PlayResponse): void {
    for (const event of events) {
      game = applyEvent(game, event);
      onEvent?.(event, game);
    }

    const unexpected = refusals.find(({ reason }) => !isEndOfPlay(reason));
    if (unexpected) throw refusalError(unexpected);
    considerNextMove();
  }

  try {
    considerNextMove();
    await stream.follow(game.sequence, onBatch);
    return game;
  } finally {
    scope.dispose();
  }
}
