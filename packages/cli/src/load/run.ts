import type { LoadOptions } from "../commands/load.js";
import type { Identities } from "./identities.js";
import type { Tally } from "./tally.js";

/** What the tables of one run share. */
export interface Run {
  readonly options: LoadOptions;
  readonly identities: Identities;
  readonly tally: Tally;
  /** Aborts when play is to stop. */
  readonly signal: AbortSignal;
}

/** A failure that no call reports, such as a game that has gone silent. */
export class GameFailure extends Error {
  readonly reason: string;
  readonly detail: string;

  constructor(reason: string, detail: string) {
    super(`${reason}: ${detail}`);
    this.reason = reason;
    this.detail = detail;
  }
}
