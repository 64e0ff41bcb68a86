export type Verdict =
  | {
      readonly valid: true;
      /** How many moves had their dice recomputed from the seed. */
      readonly fairMoves: number;
      /** How many had scripted dice, which can't be checked. */
      readonly scriptedMoves: number;
      /** What the record leaves open, a sentence each. Show them with the verdict. */
      readonly caveats: readonly string[];
    }
  | { readonly valid: false; readonly fault: RecordFault };

/** What a fault is about. `log` is the record's own consistency. */
export type RecordCheck =
  "commitment" | "board" | "dice" | "move" | "barrier" | "clock" | "winners" | "prizes" | "log";

export interface RecordFault {
  readonly check: RecordCheck;
  /** Which event is wrong, counting from 1; 0 if the fault is in no single event. */
  readonly sequence: number;
  readonly message: string;
}

/** Ends the verification at the first thing that is wrong. */
export class VerificationError extends Error {
  readonly check: RecordCheck;

  constructor(check: RecordCheck, message: string) {
    super(message);
    this.check = check;
  }
}
