import { MAX_SEATS } from "@ladders/rules";
import { keys } from "../keys.js";
import { randomId } from "../random-id.js";

/** With this many waiting for the open lobby, a replica has players enough to fill one of its own. */
const RUSH_JOINS = 10 * MAX_SEATS;
const MAX_EXTRA_LOBBIES = 10;

/** One campaign's joins on this replica. */
interface Joins {
  atOpenLobby: number;
  atExtraLobbies: number;
  /** The key of an extra lobby, once for each seat in it that nobody is on their way to. */
  readonly freeSeats: string[];
}

/** One quick join that is under way. */
export interface Arrival {
  /** Whether it came in a rush, and so doesn't wait for its turn at the open lobby. */
  readonly skipsQueue: boolean;
  /** The key of the extra lobby in which it has a seat reserved. Without one, it goes to the open lobby. */
  readonly extraKey: string | undefined;
  /** Reserves a seat in an extra lobby, if any is free. Those who have queued fill them too. */
  reserveSeat(): void;
  /** The reserved seat has been tried, and so isn't free any more. */
  useSeat(): void;
  /** Frees a seat that wasn't tried: the player had a game already, or was refused. */
  end(): void;
}

/**
 * Says where each of this replica's quick joins goes. The open lobby fills no faster however many replicas there are.
 * So in a rush, each also fills extra lobbies by itself.
 */
export class Arrivals {
  readonly #joins = new Map<string, Joins>();

  add(campaignId: string): Arrival {
    const joins = this.#joins.get(campaignId) ?? { atOpenLobby: 0, atExtraLobbies: 0, freeSeats: [] };
    this.#joins.set(campaignId, joins);

    const skipsQueue =
      joins.atOpenLobby >= RUSH_JOINS && joins.atExtraLobbies < MAX_EXTRA_LOBBIES * MAX_SEATS;
    if (skipsQueue && joins.freeSeats.length === 0)
      joins.freeSeats.push(...Array<string>(MAX_SEATS).fill(keys.extraQuickGame(randomId())));

    const where = skipsQueue ? "atExtraLobbies" : "atOpenLobby";
    joins[where]++;

    const arrival = {
      skipsQueue,
      extraKey: undefined as string | undefined,
      reserveSeat() {
        arrival.extraKey = joins.freeSeats.pop();
      },
      useSeat() {
        arrival.extraKey = undefined;
      },
      end: () => {
        if (arrival.extraKey) joins.freeSeats.push(arrival.extraKey);
        joins[where]--;
        // After a rush, players must meet in the open lobby again.
        if (joins.atOpenLobby + joins.atExtraLobbies === 0) this.#joins.delete(campaignId);
      },
    };
    return arrival;
  }
}
