import { DEFAULT_KEEP_ALIVE_MS, durationFromProto, type proto } from "@ladders/contracts";
import { isClosed, type Refusal } from "@ladders/rules";
import {
  type Call,
  type Handlers,
  hasRole,
  holderOf,
  invalidField,
  parseRequest,
  type ReadPacer,
  RpcError,
  readerOf,
  STAFF,
  type Stream,
} from "@ladders/service-kit";
import type { Games } from "../games/games.js";
import type { Quotas } from "../limits/quotas.js";
import type { Limits } from "../settings.js";
import { EventStream } from "./event-stream.js";
import { privateIdsIn } from "./private-ids.js";
import { costOfEvents, costOfGame } from "./read-costs.js";
import { GAME_ID } from "./requests.js";

/** With this many rolls unanswered, a Play stream isn't read any further. */
const MAX_OPEN_ROLLS = 16;
const MIN_KEEP_ALIVE_MS = 1000;
const NO_TOKEN = new RpcError("TOKEN_MISSING", "attach with a token to roll");

/** The streaming calls. */
export function streamHandlers(games: Games, quotas: Quotas, reads: ReadPacer, limits: Limits) {
  const maxOpenRolls = Math.min(MAX_OPEN_ROLLS, limits.pendingCalls);

  /** Starts sending a game's events down a stream, until the last of them or the end of the call. */
  async function sendEvents(
    request: proto.WatchGameRequest,
    stream: Stream<unknown>,
    call: Call,
    keepAliveMs?: number,
  ): Promise<EventStream> {
    const { gameId } = parseRequest(GAME_ID, request);

    const game = await reads.run(readerOf(call), call, async (charge) => {
      stream.onGone(quotas.admitStream(holderOf(call)));

      const game = await games.readAtLeast(gameId, request.afterSequence);
      charge(costOfGame(game) + costOfEvents(Math.max(0, game.sequence - request.afterSequence)));
      return game;
    });
    if (request.afterSequence > game.sequence) {
      throw invalidField("after_sequence", `must be at most ${game.sequence}, the game's last event`);
    }

    stream.open();
    const events = new EventStream(
      stream,
      limits.backlogBytes,
      keepAliveMs,
      privateIdsIn(game, call),
      hasRole(call, STAFF),
    );
    call.onClose(events.end);
    call.onClose(games.follow(game, request.afterSequence, events));

    // A WebSocket has no response headers. If no event is due either, send something to show that the attach worked.
    if (call.isOnSocket && request.afterSequence === game.sequence && !isClosed(game)) events.greet();
    return events;
  }

  return {
    async watchGame(request, stream, call) {
      const events = await sendEvents(request, stream, call);
      await events.finished;
    },

    async play({ action }, stream, call) {
      if (action?.$case !== "attach")
        throw new RpcError("INVALID_REQUEST", "the first message must be an attach");

      const { gameId } = action.value;
      const playerId = call.callerId;
      const events = await sendEvents(action.value, stream, call, keepAliveOf(action.value));
      call.onClose(() => games.dropCancelled(gameId));

      let openRolls = 0;
      let lastRoll = Promise.resolve();

      /**
       * A refused roll counts against the limit on reads, and stays open while it waits for that. This slows a flood of
       * bad rolls.
       */
      async function refuse(moveNumber: number, refusal: Refusal | RpcError): Promise<void> {
        events.refuse(moveNumber, refusal);
        await reads.run(readerOf(call), call, async () => {}).catch(() => {});
      }

      async function roll({ moveNumber, wait }: proto.PlayRoll): Promise<void> {
        if (++openRolls === maxOpenRolls) stream.pause();

        try {
          const { refusal } =
            playerId === undefined
              ? { refusal: NO_TOKEN }
              : await games.submit(gameId, { type: "roll", playerId, moveNumber }, { sender: call, wait });
          if (refusal) await refuse(moveNumber, refusal);
        } catch (error) {
          if (error instanceof RpcError && error.reason === "RATE_LIMITED") await refuse(moveNumber, error);
          else events.fail(error);
        }

        if (openRolls-- === maxOpenRolls) stream.resume();
      }

      stream.onRequest((request) => {
        if (request instanceof RpcError) events.fail(request);
        else if (request.action?.$case === "roll") lastRoll = roll(request.action.value);
        else events.fail(new RpcError("INVALID_REQUEST", "every message after the attach must be a roll"));
      });

      await events.finished;
      // Rolls that were parked when the game ended are still owed their refusals.
      await lastRoll;
    },
  } satisfies Partial<Handlers<proto.GameServiceDefinition>>;
}

function keepAliveOf({ keepAlive }: proto.PlayAttach): number {
  const keepAliveMs = keepAlive ? durationFromProto(keepAlive) : DEFAULT_KEEP_ALIVE_MS;
  if (keepAliveMs >= MIN_KEEP_ALIVE_MS && keepAliveMs <= DEFAULT_KEEP_ALIVE_MS) return keepAliveMs;

  throw invalidField(
    "keep_alive",
    `must be from ${MIN_KEEP_ALIVE_MS / 1000} to ${DEFAULT_KEEP_ALIVE_MS / 1000} s`,
  );
}
