import { PassThrough } from "node:stream";
import { isEndOfPlay, isReason, proto, REASON_CODES } from "@ladders/contracts";
import { type CallOptions, Status } from "nice-grpc-common";
import { AbortScope } from "./abort-scope.js";
import { applyEvent } from "./apply-event.js";
import type { LaddersClient } from "./ladders-client.js";
import { LaddersError, serverError } from "./ladders-error.js";
import { resumeStream, type StreamOptions } from "./resume-stream.js";
import { resolveGame } from "./watch-game.js";

const { SEAT_STATE_WAITING, SEAT_STATE_TO_ROLL, SEAT_STATE_FROZEN } = proto.SeatState;
const PLAYING_STATES: readonly proto.SeatState[] = [
  SEAT_STATE_WAITING,
  SEAT_STATE_TO_ROLL,
  SEAT_STATE_FROZEN,
];

/** Rolls on their way at once. The server can then store several rounds in one commit and one message. */
const ROLLS_AHEAD = 4;

export interface PlayOptions extends StreamOptions {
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
  let requests: PassThrough | undefined;
  // The last move that `think` was asked about, that may be rolled, and that the open stream has carried.
  let thoughtMove = 0;
  let decidedMove = 0;
  let sentMove = 0;

  const ownSeat = () => game.seats.find((seat) => seat.playerId === client.playerId);
  const send = (action: proto.PlayRequest["action"]) => requests?.write({ action });

  if (!ownSeat()) {
    throw new LaddersError(
      "NOT_IN_GAME",
      REASON_CODES.NOT_IN_GAME,
      "you have no seat in this game; join it first",
    );
  }

  const scope = new AbortScope(options.signal);

  function rollUpTo(moveNumber: number): void {
    decidedMove = Math.max(decidedMove, moveNumber);
    sentMove = Math.max(sentMove, ownSeat()?.moves ?? 0);
    while (sentMove < decidedMove) send({ $case: "roll", value: { moveNumber: ++sentMove, wait: true } });
  }

  async function thinkThenRoll(moveNumber: number): Promise<void> {
    try {
      await think?.(game);
      rollUpTo(moveNumber);
    } catch (error) {
      scope.abort(error);
    }
  }

  function considerNextMove(): void {
    const seat = ownSeat();
    if (game.status !== proto.GameStatus.GAME_STATUS_RUNNING || !seat || !PLAYING_STATES.includes(seat.state))
      return;

    if (!think) {
      rollUpTo(seat.moves + ROLLS_AHEAD);
    } else if (seat.state === SEAT_STATE_TO_ROLL && thoughtMove <= seat.moves) {
      thoughtMove = seat.moves + 1;
      void thinkThenRoll(thoughtMove);
    }
  }

  function open(afterSequence: number, callOptions: CallOptions): AsyncIterable<proto.PlayResponse> {
    requests = new PassThrough({ objectMode: true }).on("error", () => {});
    send({ $case: "attach", value: { gameId: game.id, afterSequence, token: "", keepAlive: undefined } });
    // The last stream may have taken rolls with it.
    sentMove = 0;
    rollUpTo(decidedMove);
    considerNextMove();
    return client.game.play(requests, callOptions);
  }

  try {
    for await (const { events, refusals } of resumeStream(open, game.sequence, {
      ...options,
      signal: scope.signal,
    })) {
      for (const event of events) {
        game = applyEvent(game, event);
        onEvent?.(event, game);
      }
      refusals.forEach(throwIfUnexpected);
      considerNextMove();
    }
    return game;
  } finally {
    scope.dispose();
  }
}

function throwIfUnexpected({ reason, message, metadata }: proto.RollRefusal): void {
  if (isEndOfPlay(reason)) return;

  const code = isReason(reason) ? REASON_CODES[reason] : Status.UNKNOWN;
  throw serverError(code, message, { reason, metadata });
}
