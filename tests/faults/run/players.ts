import { setTimeout as sleep } from "node:timers/promises";
import { type LaddersClient, LaddersError, playEagerly, proto, watchGame } from "@ladders/client";
import type { GameHistory } from "../checker/history.js";
import { plainEvent, plainMove } from "./plain-events.js";
import type { Random } from "./random.js";

const OUT_OF_THE_GAME = ["GAME_OVER", "PLAYER_EVICTED"];

/** One client's part in one game. */
export interface Part {
  readonly client: LaddersClient;
  /** The game as the client first saw it. */
  readonly game: proto.Game;
  readonly history: GameHistory;
  readonly random: Random;
  readonly signal: AbortSignal;
}

/** The ways in which a seated player behaves. Each writes down all that it is told. */
export const STYLES = {
  eagerStream: (part: Part) => playOnStream(part, undefined),
  slowStream: (part: Part) => playOnStream(part, () => think(part)),
  eagerCalls: (part: Part) => rollByCalls(part, {}),
  slowCalls: (part: Part) => Promise.all([rollByCalls(part, { isSlow: true }), watch(part)]),
  twoDevices: (part: Part) => Promise.all([rollByCalls(part, {}), playOnStream(part, undefined)]),
  idler: (part: Part) => rollByCalls(part, { lastMove: part.random.between(0, 2) }),

  async leaver(part: Part) {
    const { client, game, history, random, signal } = part;
    await rollByCalls(part, { lastMove: random.between(1, 4) });

    const { game: after } = await client.game.leaveGame({ gameId: game.id }, { signal });
    const { playerId, state } = after.seats.find((seat) => seat.playerId === client.playerId);
    if (state === proto.SeatState.SEAT_STATE_LEFT)
      history.acknowledgements.push({ kind: "playerLeft", playerId });
  },
};

export async function watch(part: Part): Promise<void> {
  const { client, game, signal } = part;
  const note = openStreamRecord(part);
  for await (const event of watchGame(client, game.id, { afterSequence: game.sequence, signal })) note(event);
}

/** Resolves with undefined if the call is refused for one of these reasons. */
export function unlessRefused<Result>(reasons: readonly string[], call: Promise<Result>) {
  return call.catch((error) => {
    if (error instanceof LaddersError && reasons.includes(error.reason)) return undefined;
    throw error;
  });
}

function playOnStream(part: Part, think: (() => Promise<void>) | undefined) {
  return playEagerly(part.client, part.game, { think, onEvent: openStreamRecord(part), signal: part.signal });
}

async function rollByCalls(
  part: Part,
  { isSlow = false, lastMove = Number.POSITIVE_INFINITY },
): Promise<void> {
  const { client, game, history, signal } = part;

  for (let moveNumber = 1; moveNumber <= lastMove; moveNumber++) {
    if (isSlow) await think(part);

    const call = client.game.roll({ gameId: game.id, moveNumber, wait: true }, { signal });
    const answer = await unlessRefused(OUT_OF_THE_GAME, call);
    if (!answer) return;
    history.acknowledgements.push({ kind: "moved", move: plainMove(answer.move) });
  }
}

function think({ random }: Part): Promise<void> {
  return sleep(random.between(20, 400));
}

function openStreamRecord({ client, game, history }: Part): (event: proto.GameEvent) => void {
  const stream = { reader: client.playerId ?? "a spectator", afterSequence: game.sequence, events: [] };
  history.streams.push(stream);
  return (event) => stream.events.push(plainEvent(event));
}
