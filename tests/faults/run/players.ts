import { setTimeout as sleep } from "node:timers/promises";
import { type LaddersClient, LaddersError, playEagerly, proto, watchGame } from "@ladders/client";
import type { Event, GameHistory, Move } from "../checker/history.js";
import type { Random } from "./random.js";

const OUT_OF_THE_GAME = ["GAME_OVER", "PLAYER_EVICTED"];

/** One client's part in one game. */
export interface Participant {
  readonly client: LaddersClient;
  /** The game as the client first saw it. */
  readonly game: proto.Game;
  readonly history: GameHistory;
  readonly random: Random;
  readonly signal: AbortSignal;
}

/** The ways in which a seated player behaves. Each writes down all that it is told. */
export const STYLES = {
  eagerStream: (participant: Participant) => playOnStream(participant, undefined),
  slowStream: (participant: Participant) => playOnStream(participant, () => think(participant)),
  eagerCalls: (participant: Participant) => rollByCalls(participant, {}),
  slowCalls: (participant: Participant) =>
    Promise.all([rollByCalls(participant, { isSlow: true }), watch(participant)]),
  twoDevices: (participant: Participant) =>
    Promise.all([rollByCalls(participant, {}), playOnStream(participant, undefined)]),
  idler: (participant: Participant) =>
    rollByCalls(participant, { lastMove: participant.random.between(0, 2) }),

  async leaver(participant: Participant) {
    const { client, game, history, random, signal } = participant;
    await rollByCalls(participant, { lastMove: random.between(1, 4) });

    const { game: after } = await client.game.leaveGame({ gameId: game.id }, { signal });
    noteSnapshot(history, after);
    const { playerId, state } = after.seats.find((seat) => seat.playerId === client.playerId);
    if (state === proto.SeatState.SEAT_STATE_LEFT)
      history.acknowledgements.push({ kind: "playerLeft", playerId });
  },
};

export async function watch(participant: Participant): Promise<void> {
  const { client, game, signal } = participant;
  const note = openStreamRecord(participant);
  for await (const event of watchGame(client, game.id, { afterSequence: game.sequence, signal })) note(event);
}

/** Reads the game again and again, until it shows its seed. */
export async function poll(participant: Participant): Promise<void> {
  const { client, history, signal } = participant;

  while (!history.snapshots.at(-1)?.diceSeed) {
    await think(participant);
    const { game } = await client.game.getGame({ gameId: history.id }, { signal });
    noteSnapshot(history, game);
  }
}

/** Resolves with undefined if the call is refused for one of these reasons. */
export function unlessRefused<Result>(reasons: readonly string[], call: Promise<Result>) {
  return call.catch((error) => {
    if (error instanceof LaddersError && reasons.includes(error.reason)) return undefined;
    throw error;
  });
}

function playOnStream(participant: Participant, think: (() => Promise<void>) | undefined) {
  return playEagerly(participant.client, participant.game, {
    think,
    onEvent: openStreamRecord(participant),
    signal: participant.signal,
  });
}

async function rollByCalls(
  participant: Participant,
  { isSlow = false, lastMove = Number.POSITIVE_INFINITY },
): Promise<void> {
  const { client, game, history, signal } = participant;

  for (let moveNumber = 1; moveNumber <= lastMove; moveNumber++) {
    if (isSlow) await think(participant);

    const call = client.game.roll({ gameId: game.id, moveNumber, wait: true }, { signal });
    const answer = await unlessRefused(OUT_OF_THE_GAME, call).catch((error) => {
      // A cancellation that keeps a win counts those who had yet to roll as having left.
      if (error.reason !== "NOT_IN_GAME" || history.wasVoided !== false) throw error;
    });
    if (!answer) return;
    history.acknowledgements.push({ kind: "moved", move: plainMove(answer.move) });
  }
}

function think({ random }: Participant): Promise<void> {
  return sleep(random.between(20, 400));
}

function openStreamRecord({ client, game, history }: Participant): (event: proto.GameEvent) => void {
  const stream = { reader: client.playerId ?? "a spectator", afterSequence: game.sequence, events: [] };
  history.streams.push(stream);
  return (event) => stream.events.push(plainEvent(event));
}

function plainMove({ playerId, moveNumber, dice, fromCell, toCell }: proto.Move): Move {
  return { playerId, moveNumber, dice, fromCell, toCell };
}

/** Writes down the game that an answer showed. */
export function noteSnapshot({ snapshots }: GameHistory, { sequence, diceSeed, seats }: proto.Game): void {
  const evicted = seats.filter(({ state }) => state === proto.SeatState.SEAT_STATE_EVICTED);

  snapshots.push({
    sequence,
    diceSeed,
    moves: Object.fromEntries(seats.map(({ playerId, moves }) => [playerId, moves])),
    evictedIds: evicted.map(({ playerId }) => playerId),
  });
}

/** An event as the checker reads it. */
export function plainEvent({ sequence, time, seatUpdates, event: { $case: kind, value } }): Event {
  const shown = seatUpdates.filter(({ deadline }) => deadline);

  return {
    sequence,
    time: time.getTime(),
    kind,
    playerId: value.playerId,
    move: kind === "moved" ? plainMove(value) : undefined,
    isCancellation: Boolean(value.cancelledBy),
    diceSeed: value.diceSeed,
    winnerIds: value.winnerIds,
    payouts: value.payouts?.map(({ playerId, totalCents }) => ({ playerId, cents: totalCents })),
    deadlines: Object.fromEntries(shown.map(({ playerId, deadline }) => [playerId, deadline.getTime()])),
  };
}
