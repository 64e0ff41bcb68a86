import { type Game, MAX_SEATS } from "@ladders/rules";
import { paced } from "@ladders/service-kit";

/** A crowd is dealt into tables this often, so that several tables share each call and each write. */
const DEAL_EVERY_MS = 100;

/** In a crowd, players who are too few for a table wait this long for others. Then they go to the open lobby. */
const LONGEST_WAIT_MS = 250;

/**
 * A table fails if any of its five players is refused or hangs up. A player whose tables have failed for this long goes
 * to the open lobby. Otherwise a stream of callers who have no entry could keep them from ever getting a seat.
 */
const LONGEST_DEALING_MS = 750;

/** This many players being seated at once count as a crowd. We then expect the crowd to last for `CROWD_LASTS_MS`. */
const CROWD_SIZE = 3;
const CROWD_LASTS_MS = 1000;

/**
 * What became of an entrant at a table: their game, a refusal, "lobby" to try the open lobby, or undefined to start
 * over.
 */
export type Outcome = Game | Error | "lobby" | undefined;

interface Seater<Entrant> {
  /** Gives an outcome for each entrant. */
  seatTable(entrants: Entrant[]): Promise<Outcome[]>;
  seatInLobby(entrant: Entrant): Promise<Game | undefined>;
}

interface Arrival<Entrant> {
  readonly entrant: Entrant;
  resolve(game: Game | undefined | Promise<Game | undefined>): void;
  reject(error: unknown): void;
}

/** Deals one campaign's arrivals on this replica into full tables. Only those who are left over go to the open lobby. */
export class Arrivals<Entrant extends { readonly arrivedAt: number }> {
  readonly #seater: Seater<Entrant>;
  readonly #waiting: Arrival<Entrant>[] = [];
  readonly #schedule = paced(() => (this.#isCrowd() ? DEAL_EVERY_MS : 0));
  #beingSeated = 0;
  #crowdEndsAt = 0;
  /** How many sat in the open lobby when this replica last saw it, and how many are on their way there. */
  readonly #lobby = { seated: 0, coming: 0 };

  constructor(seater: Seater<Entrant>) {
    this.#seater = seater;
  }

  /** Resolves with the entrant's game, or with undefined if they have to start over. */
  async seat(entrant: Entrant): Promise<Game | undefined> {
    if (++this.#beingSeated >= CROWD_SIZE) this.#crowdEndsAt = performance.now() + CROWD_LASTS_MS;

    try {
      return await new Promise((resolve, reject) => {
        if (this.#waiting.push({ entrant, resolve, reject }) === 1) this.#schedule(this.#deal);
      });
    } finally {
      this.#beingSeated--;
    }
  }

  readonly #deal = () => {
    const waiting = this.#waiting.sort((one, other) => one.entrant.arrivedAt - other.entrant.arrivedAt);

    // The players in the lobby have waited longest, so fill it before any new table.
    const taken = (this.#lobby.seated + this.#lobby.coming) % MAX_SEATS;
    if (taken > 0) this.#sendToLobby(waiting.splice(0, MAX_SEATS - taken));
    while (waiting.length >= MAX_SEATS) void this.#sendToTable(waiting.splice(0, MAX_SEATS));

    const [first] = waiting;
    if (first && this.#isCrowd() && performance.now() - first.entrant.arrivedAt < LONGEST_WAIT_MS)
      this.#schedule(this.#deal);
    else this.#sendToLobby(waiting.splice(0));
  };

  async #sendToTable(arrivals: Arrival<Entrant>[]): Promise<void> {
    const outcomes = await this.#seater
      .seatTable(arrivals.map(({ entrant }) => entrant))
      .catch((error: Error) => arrivals.map(() => error));

    for (const [index, arrival] of arrivals.entries()) {
      const outcome = outcomes[index];
      const hasTriedEnough = !outcome && performance.now() - arrival.entrant.arrivedAt > LONGEST_DEALING_MS;
      if (outcome === "lobby" || hasTriedEnough) this.#sendToLobby([arrival]);
      else if (outcome instanceof Error) arrival.reject(outcome);
      else arrival.resolve(outcome);
    }
  }

  #sendToLobby(arrivals: Arrival<Entrant>[]): void {
    for (const { entrant, resolve } of arrivals) resolve(this.#seatInLobby(entrant));
  }

  async #seatInLobby(entrant: Entrant): Promise<Game | undefined> {
    this.#lobby.coming++;
    try {
      const game = await this.#seater.seatInLobby(entrant);
      if (game) this.#lobby.seated = game.status === "lobby" ? game.seats.length : 0;
      return game;
    } finally {
      this.#lobby.coming--;
    }
  }

  #isCrowd(): boolean {
    return performance.now() < this.#crowdEndsAt;
  }
}
