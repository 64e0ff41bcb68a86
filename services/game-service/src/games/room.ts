import { setTimeout as sleep } from "node:timers/promises";
import type { Game, GameEvent } from "@ladders/rules";
import { type ChannelListener, RpcError, type Subscriber } from "@ladders/service-kit";
import { keys } from "../keys.js";
import { Slots } from "../limits/slots.js";
import type { PendingCommand } from "./batch.js";
import { Committer, type Storage } from "./committer.js";
import type { Feed } from "./feed.js";
import type { LoadedGame } from "./game-log.js";

/** Keeps a commit within what a Lua script can unpack. */
const MAX_BATCH_COMMANDS = 1000;

const LONGEST_PAUSE_MS = 50;

/** What a room needs of the replica that it is in. */
export interface RoomHost extends Storage {
  readonly subscriber: Subscriber;
  readonly maxCommandsPerCaller: number;
  /** The error to give to streams and parked rolls while this replica has lost Redis. Otherwise undefined. */
  outage(): RpcError | undefined;
  /** Runs the work once this event-loop tick has read all its input. */
  schedule(work: () => void): void;
  onIdle(room: Room): void;
}

/**
 * One game's activity on this replica: its queued commands, parked rolls and feeds. Commands that arrive together are
 * committed together, and nobody is told of an event before it is committed.
 *
 * Other replicas announce their commits by pub/sub, which can lose a message. So a notice only prompts a read of the
 * log.
 */
export class Room implements ChannelListener {
  readonly gameId: string;
  readonly #host: RoomHost;
  readonly #committer: Committer;
  readonly #feeds = new Set<Feed>();
  readonly #slots: Slots;
  readonly #queued: PendingCommand[] = [];
  #parked: readonly PendingCommand[] = [];
  #isWorking = false;
  #isSubscribed = false;
  #mustCatchUp = false;
  #announcedSequence = 0;
  #hasAdvanced = false;

  constructor(gameId: string, loaded: LoadedGame | undefined, host: RoomHost) {
    this.gameId = gameId;
    this.#host = host;
    this.#slots = new Slots(host.maxCommandsPerCaller);
    this.#committer = new Committer(gameId, loaded, host, (game, events) => this.#advanceFeeds(game, events));
  }

  get loaded(): LoadedGame | undefined {
    return this.#committer.loaded;
  }

  submit(pending: PendingCommand): void {
    const callerId = pending.sender?.callerId;
    if (callerId !== undefined && !this.#slots.take(callerId)) {
      pending.reject(this.#slots.refusal("you have too many calls waiting in this game; let some finish"));
      return;
    }

    this.#queued.push(pending);
    this.#wake();
  }

  /** Returns a function that removes the feed. */
  addFeed(feed: Feed): () => void {
    this.#feeds.add(feed);
    this.#subscribe();

    if (this.loaded) feed.advance(this.loaded.game, []);
    return () => this.#feeds.delete(feed);
  }

  /** Fails the parked rolls and the feeds, so that their callers move to another replica. */
  interrupt(error: unknown): void {
    this.#reject(this.#parked, error);
    this.#parked = [];
    for (const { follower } of this.#feeds) follower.fail(error);
  }

  /** Gives up on parked rolls whose senders have gone. */
  dropCancelled(): void {
    if (this.#parked.some(({ sender }) => sender?.closed)) this.#wake();
  }

  /** Called every few seconds. It closes an unused room. A quiet room reads the log, in case a notice was lost. */
  poll(): void {
    if (!this.#isSubscribed) return;

    if (this.#feeds.size === 0 && this.#parked.length === 0 && !this.#isWorking) {
      this.#isSubscribed = false;
      this.#host.subscriber.unsubscribe(keys.log(this.gameId));
      this.#host.onIdle(this);
    } else if (!this.#hasAdvanced) {
      this.#catchUp();
    }
    this.#hasAdvanced = false;
  }

  /** Some replica has committed the game's events up to this sequence. */
  onMessage(sequence: string): void {
    this.#announcedSequence = Math.max(this.#announcedSequence, Number(sequence));
    if (this.#isBehind()) this.#wake();
  }

  onSubscribed(): void {
    this.#catchUp();
  }

  #catchUp(): void {
    this.#mustCatchUp = true;
    this.#wake();
  }

  #wake(): void {
    if (this.#isWorking) return;
    this.#isWorking = true;
    this.#host.schedule(() => void this.#work());
  }

  async #work(): Promise<void> {
    const commands = [...this.#parked, ...this.#queued.splice(0, MAX_BATCH_COMMANDS)];
    const mustCatchUp = this.#mustCatchUp || this.#isBehind();
    this.#parked = [];
    this.#mustCatchUp = false;
    this.#announcedSequence = 0;

    const startedAt = performance.now();
    await this.#commit(commands, mustCatchUp);

    // Some rolls have just missed this commit, so pause until the other players' next rolls can join them. Otherwise
    // the two groups of players would alternate for the rest of the game, which doubles its commits and messages.
    if (this.#queued.some(({ wait }) => wait))
      await sleep(Math.min(performance.now() - startedAt, LONGEST_PAUSE_MS));

    this.#isWorking = false;
    if (this.#queued.length > 0 || this.#mustCatchUp || this.#isBehind()) this.#wake();
    else if (!this.#isSubscribed) this.#host.onIdle(this);
  }

  async #commit(commands: readonly PendingCommand[], mustCatchUp: boolean): Promise<void> {
    let standing = commands;
    const withoutCancelled = () => {
      const cancelled = standing.filter(({ sender }) => sender?.closed);
      if (cancelled.length === 0) return standing;

      this.#reject(cancelled, new RpcError("UNAVAILABLE", "the call was cancelled"));
      standing = standing.filter((pending) => !cancelled.includes(pending));
      return standing;
    };

    try {
      const { answers, parked } = await this.#committer.commit(withoutCancelled, mustCatchUp);
      for (const [pending, decision] of answers) {
        this.#releaseSlot(pending);
        pending.resolve(decision);
      }
      this.#park(parked);
    } catch (error) {
      // The commit may have landed all the same. Callers retry, and followers resume from the log.
      this.#reject(standing, error);
      this.interrupt(error);
    }
  }

  #park(commands: readonly PendingCommand[]): void {
    this.#parked = commands;
    if (commands.length === 0) return;

    const outage = this.#host.outage();
    if (outage) this.interrupt(outage);
    else this.#subscribe();
  }

  #subscribe(): void {
    if (this.#isSubscribed) return;
    this.#isSubscribed = true;
    this.#host.subscriber.subscribe(keys.log(this.gameId), this);
  }

  #isBehind(): boolean {
    return this.#announcedSequence > (this.loaded?.game.sequence ?? 0);
  }

  #advanceFeeds(game: Game, events: readonly GameEvent[]): void {
    this.#hasAdvanced = true;
    for (const feed of this.#feeds) feed.advance(game, events);
  }

  #reject(commands: readonly PendingCommand[], error: unknown): void {
    for (const pending of commands) {
      this.#releaseSlot(pending);
      pending.reject(error);
    }
  }

  #releaseSlot({ sender }: PendingCommand): void {
    if (sender?.callerId !== undefined) this.#slots.release(sender.callerId);
  }
}
