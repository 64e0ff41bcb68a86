import type { Decision, GameEvent } from "@ladders/rules";
import { RpcError } from "@ladders/service-kit";
import { Slots } from "../slots.js";
import type { StoredGame } from "../store/game-log.js";
import type { NoticeListener, Notices } from "../store/notices.js";
import type { Order } from "./decide-batch.js";
import { GameCursor, type Storage } from "./game-cursor.js";
import { Update, type Watcher } from "./watcher.js";

/** Keeps a commit within what a Lua script can unpack. */
const MAX_BATCH_ORDERS = 1000;

export interface Ticket extends Order {
  /** Whose slot it takes. Reads and the service's own commands take none. */
  readonly callerId: string | undefined;
  /** A ticket whose call has ended is dropped undecided. */
  readonly call: { readonly closed: boolean } | undefined;
  resolve(decision: Decision): void;
  reject(error: unknown): void;
}

export interface RoomServices extends Storage {
  readonly notices: Notices;
  readonly maxTicketsPerCaller: number;
  /** Why nothing may wait on this replica now, if that is so. */
  outage(): RpcError | undefined;
  /** Runs the work once this event-loop tick has read all its input. */
  schedule(work: () => void): void;
  onIdle(room: Room): void;
}

/**
 * All that one replica has going on in one game: queued commands, parked rolls and watchers. Commands that
 * arrive together are committed together, and nobody hears of anything before its commit.
 */
export class Room implements NoticeListener {
  readonly gameId: string;
  readonly #services: RoomServices;
  readonly #cursor: GameCursor;
  readonly #watchers = new Set<Watcher>();
  readonly #slots: Slots;
  readonly #queued: Ticket[] = [];
  #parked: readonly Ticket[] = [];
  #isWorking = false;
  #isListening = false;
  #mustCatchUp = false;
  #announcedSequence = 0;
  #hasAdvanced = false;

  constructor(gameId: string, stored: StoredGame | undefined, services: RoomServices) {
    this.gameId = gameId;
    this.#services = services;
    this.#slots = new Slots(services.maxTicketsPerCaller);
    this.#cursor = new GameCursor(gameId, stored, services, (stored, events) =>
      this.#tellWatchers(stored, events),
    );
  }

  get stored(): StoredGame | undefined {
    return this.#cursor.stored;
  }

  submit(ticket: Ticket): void {
    if (ticket.callerId !== undefined && !this.#slots.take(ticket.callerId)) {
      ticket.reject(
        new RpcError("RATE_LIMITED", "you have too many calls waiting in this game; let some finish"),
      );
      return;
    }

    this.#queued.push(ticket);
    this.#wake();
  }

  /** Returns how to stop watching. */
  watch(watcher: Watcher): () => void {
    this.#watchers.add(watcher);
    this.#listen();

    if (this.stored) watcher.advance(new Update(this.stored.game, []));
    return () => this.#watchers.delete(watcher);
  }

  /** Ends all that would otherwise go on waiting here, so that its callers move to another replica. */
  interrupt(error: unknown): void {
    this.#fail(this.#parked, error);
    this.#parked = [];
    for (const watcher of this.#watchers) watcher.fail(error);
  }

  /** Gives up on parked rolls whose calls have ended. */
  dropCancelled(): void {
    if (this.#parked.some((ticket) => ticket.call?.closed)) this.#wake();
  }

  /** Called every few seconds. A silent game may be one whose notices were lost. */
  lookAround(): void {
    if (!this.#isListening) return;

    if (this.#watchers.size === 0 && this.#parked.length === 0 && !this.#isWorking) {
      this.#isListening = false;
      this.#services.notices.forget(this.gameId);
      this.#services.onIdle(this);
    } else if (!this.#hasAdvanced) {
      this.onListening();
    }
    this.#hasAdvanced = false;
  }

  onCommit(sequence: number): void {
    this.#announcedSequence = Math.max(this.#announcedSequence, sequence);
    if (this.#isBehind()) this.#wake();
  }

  onListening(): void {
    this.#mustCatchUp = true;
    this.#wake();
  }

  #wake(): void {
    if (this.#isWorking) return;
    this.#isWorking = true;
    this.#services.schedule(() => void this.#work());
  }

  async #work(): Promise<void> {
    const tickets = [...this.#parked, ...this.#queued.splice(0, MAX_BATCH_ORDERS)];
    const mustCatchUp = this.#mustCatchUp || this.#isBehind();
    this.#parked = [];
    this.#mustCatchUp = false;
    this.#announcedSequence = 0;

    await this.#decide(tickets, mustCatchUp);

    this.#isWorking = false;
    if (this.#queued.length > 0 || this.#mustCatchUp || this.#isBehind()) this.#wake();
    else if (!this.#isListening) this.#services.onIdle(this);
  }

  async #decide(tickets: readonly Ticket[], mustCatchUp: boolean): Promise<void> {
    let standing = tickets;
    const dropClosed = () => {
      const closed = standing.filter((ticket) => ticket.call?.closed);
      if (closed.length === 0) return standing;

      this.#fail(closed, new RpcError("UNAVAILABLE", "the call was cancelled"));
      standing = standing.filter((ticket) => !closed.includes(ticket));
      return standing;
    };

    try {
      const { answers, parked } = await this.#cursor.run(dropClosed, mustCatchUp);
      for (const [ticket, decision] of answers) {
        this.#release(ticket);
        ticket.resolve(decision);
      }
      this.#park(parked);
    } catch (error) {
      // The commit may have landed all the same. Callers retry, and watchers resume from the log.
      this.#fail(standing, error);
      this.interrupt(error);
    }
  }

  #park(tickets: readonly Ticket[]): void {
    this.#parked = tickets;
    if (tickets.length === 0) return;

    const outage = this.#services.outage();
    if (outage) this.interrupt(outage);
    else this.#listen();
  }

  #listen(): void {
    if (this.#isListening) return;
    this.#isListening = true;
    this.#services.notices.listen(this.gameId, this);
  }

  #isBehind(): boolean {
    return this.#announcedSequence > (this.stored?.game.sequence ?? 0);
  }

  #tellWatchers({ game }: StoredGame, events: readonly GameEvent[]): void {
    this.#hasAdvanced = true;

    const update = new Update(game, events);
    for (const watcher of this.#watchers) watcher.advance(update);
  }

  #fail(tickets: readonly Ticket[], error: unknown): void {
    for (const ticket of tickets) {
      this.#release(ticket);
      ticket.reject(error);
    }
  }

  #release({ callerId }: Ticket): void {
    if (callerId !== undefined) this.#slots.release(callerId);
  }
}
