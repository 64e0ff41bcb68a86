import { isDeepStrictEqual } from "node:util";
import type { GameHistory, History } from "./history.js";
import { replay } from "./referee.js";

const OUTAGE_MS = 5000;
const LAST_EVENTS = ["prizesPaid", "gameAbandoned"];

/** Whatever a caller was told had happened is in the log, and each move is there once. */
export function* checkMoves(game: GameHistory): Generator<string> {
  for (const told of game.acknowledgements) {
    const isStored = game.log.some((event) =>
      told.kind === "moved"
        ? isDeepStrictEqual(event.move, told.move)
        : event.kind === told.kind && event.playerId === told.playerId,
    );
    if (!isStored) yield `the log lacks what was acknowledged: ${JSON.stringify(told)}`;
  }

  for (const [{ sequence, move }, referee] of replay(game)) {
    if (!move) continue;

    const { moves, cell } = referee.players.get(move.playerId) ?? { moves: 0, cell: 0 };
    if (move.moveNumber !== moves + 1)
      yield `event ${sequence} is move ${move.moveNumber}, after move ${moves}`;
    if (move.fromCell !== cell) yield `event ${sequence} starts on cell ${move.fromCell}, not on ${cell}`;
  }
}

export function* checkBarrier(game: GameHistory): Generator<string> {
  for (const [{ sequence, kind, move, isCancellation }, referee] of replay(game)) {
    if (move && !referee.mayRoll(move.playerId)) yield `event ${sequence} is a move through a shut barrier`;

    const isEnd = kind === "gameFinished" || (kind === "gameAbandoned" && !isCancellation);
    if (isEnd && [...referee.players.keys()].some((playerId) => referee.mayRoll(playerId)))
      yield `event ${sequence} ends the game while a player is owed a move`;
  }
}

/** The log is numbered 1, 2, 3, ..., and every reader got exactly the rest of it from where they began. */
export function* checkStreams({ log, streams }: GameHistory): Generator<string> {
  for (const [index, { sequence }] of log.entries()) {
    if (sequence !== index + 1) yield `entry ${index + 1} of the log has the sequence ${sequence}`;
  }

  for (const { reader, afterSequence, events } of streams) {
    const expected = log.slice(afterSequence);
    const wrong = events.findIndex((event, index) => !isDeepStrictEqual(event, expected[index]));

    if (wrong >= 0)
      yield `${reader} was told ${JSON.stringify(events[wrong])} in place of event ${afterSequence + wrong + 1}`;
    else if (events.length < expected.length)
      yield `${reader} was never told event ${afterSequence + events.length + 1}`;
  }
}

export function* checkEnding({ log }: GameHistory, { quietAt }: History): Generator<string> {
  const last = log.at(-1);

  if (!last || !LAST_EVENTS.includes(last.kind)) yield `it is stuck after ${last?.kind ?? "nothing"}`;
  else if (last.time > quietAt) yield "it had no timer, and ended only because it was read";
}

export function* checkClocks(game: GameHistory, { gaps }: History): Generator<string> {
  for (const [{ sequence, kind, time, move, playerId = move?.playerId ?? "" }, referee] of replay(game)) {
    const { ableSince = time, shownDeadline = time } = referee.players.get(playerId) ?? {};

    if (move && time > shownDeadline) yield `event ${sequence} is a move after its deadline`;
    if (kind !== "playerEvicted") continue;

    if (time - ableSince <= game.turnTimeoutMs)
      yield `event ${sequence} evicts a player who had ${time - ableSince} ms`;
    else if (time <= shownDeadline)
      yield `event ${sequence} evicts a player before the deadline that they were shown`;

    for (const { start, end } of gaps) {
      const isOutage = end - start > OUTAGE_MS;
      if (isOutage && time > start + OUTAGE_MS && time <= end + game.turnTimeoutMs)
        yield `event ${sequence} evicts a player ${time - end} ms after the end of an outage`;
    }
  }
}
