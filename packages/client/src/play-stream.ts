import {
  DEFAULT_KEEP_ALIVE_MS,
  durationToProto,
  isReason,
  type proto,
  REASON_CODES,
} from "@ladders/contracts";
import { type CallOptions, Status } from "nice-grpc-common";
import type { LaddersClient } from "./ladders-client.js";
import { type LaddersError, serverError } from "./ladders-error.js";
import { Queue } from "./queue.js";
import { resumeStream, type StreamOptions } from "./resume-stream.js";

export interface PlayStreamOptions extends StreamOptions {
  /** How often a quiet server is to show that it is there, from 1 to 20 s. After two misses it is taken for lost. Default 20 s. */
  readonly keepAliveMs?: number | undefined;
}

/** A game's `Play` stream, which resumes by itself. Rolls that a broken stream may have taken with it are sent again. */
export class PlayStream {
  readonly #client: LaddersClient;
  readonly #gameId: string;
  readonly #options: PlayStreamOptions;
  #requests = new Queue<proto.PlayRequest>();
  #unanswered: number[] = [];

  constructor(client: LaddersClient, gameId: string, options: PlayStreamOptions) {
    this.#client = client;
    this.#gameId = gameId;
    this.#options = options;
  }

  /** Lends each batch after a sequence to `onBatch`, and resolves after the game's last event. */
  async follow(afterSequence: number, onBatch: (batch: proto.PlayResponse) => void): Promise<void> {
    const open = (sequence: number, options: CallOptions) => this.#open(sequence, options);

    try {
      for await (const batch of resumeStream(open, afterSequence, this.#options, this.#options.keepAliveMs)) {
        this.#forgetAnswered(batch);
        onBatch(batch);
        // The generators hold this batch until the next. Its events would reach the old heap, for a third more CPU.
        batch.events.length = 0;
      }
    } finally {
      this.#requests.end();
    }
  }

  /** The server keeps the roll until the barrier opens. Its answer is a move or a refusal in some batch. */
  roll(moveNumber: number): void {
    this.#unanswered.push(moveNumber);
    this.#requests.push({ action: { $case: "roll", value: { moveNumber, wait: true } } });
  }

  #open(afterSequence: number, options: CallOptions): AsyncIterable<proto.PlayResponse> {
    const keepAlive = durationToProto(this.#options.keepAliveMs ?? DEFAULT_KEEP_ALIVE_MS);
    const attach = { gameId: this.#gameId, afterSequence, token: "", keepAlive };

    this.#requests = new Queue();
    this.#requests.push({ action: { $case: "attach", value: attach } });
    for (const moveNumber of this.#unanswered.splice(0)) this.roll(moveNumber);
    return this.#client.game.play(this.#requests, options);
  }

  #forgetAnswered({ events, refusals }: proto.PlayResponse): void {
    let madeMoves = 0;
    for (const { event } of events) {
      if (event?.$case === "moved" && event.value.playerId === this.#client.playerId)
        madeMoves = event.value.moveNumber;
    }

    this.#unanswered = this.#unanswered.filter(
      (number) => number > madeMoves && !refusals.some(({ moveNumber }) => moveNumber === number),
    );
  }
}

/** The error that `Roll` would have failed with. */
export function refusalError({ reason, message, metadata }: proto.RollRefusal): LaddersError {
  return serverError(isReason(reason) ? REASON_CODES[reason] : Status.UNKNOWN, message, { reason, metadata });
}
