import { describe, expect, it } from "vitest";
import { checkHistory } from "./check-history.js";
import { sampleHistory } from "./sample-history.js";

const change = Object.assign;

/** Swaps what happened in two events, by their sequences. */
function swap(log, first: number, second: number): void {
  const [one, other] = [log[first - 1], log[second - 1]];
  log[first - 1] = { ...other, sequence: first, time: one.time };
  log[second - 1] = { ...one, sequence: second, time: other.time };
}

const DOCTORED = {
  "a lost move": [({ log }) => log.splice(8, 1), /^moves: .*lacks what was acknowledged.*"moveNumber":2/],
  "a move with other dice than acknowledged": [
    ({ log }) => change(log[8].move, { dice: [5] }),
    /^moves: .*lacks/,
  ],
  "a lost join": [({ log }) => log.splice(5, 1), /^moves: .*lacks.*playerJoined/],
  "a doubled move": [({ log }) => log.splice(8, 0, log[8]), /^moves: .*is move 2, after move 2/],
  "a move from the wrong cell": [
    ({ log }) => change(log[9].move, { fromCell: 5 }),
    /^moves: .*cell 5, not on 6/,
  ],
  "a move ahead of the round": [({ log }) => swap(log, 8, 9), /^barrier: .*event 8 is a move through/],
  "a move during a catch-up": [({ log }) => swap(log, 7, 8), /^barrier: .*event 7 is a move through/],
  "a move before the start": [({ log }) => swap(log, 4, 5), /^barrier: .*event 4 is a move through/],
  "an end before the last move": [({ log }) => swap(log, 12, 13), /^barrier: .*owed a move/],
  "a gap in the log": [({ log }) => change(log[3], { sequence: 5 }), /^streams: .*entry 4 of the log/],
  "a gap in a stream": [({ told }) => told.splice(3, 1), /^streams: .*in place of event 6/],
  "a repeat in a stream": [({ told }) => told.splice(3, 0, told[2]), /^streams: .*in place of event 6/],
  "a streamed event that wasn't stored": [
    ({ told }) => change(told[2].move, { dice: [1] }),
    /^streams: .*event 5/,
  ],
  "a stream that ends early": [({ told }) => told.pop(), /^streams: .*never told event 14/],
  "a game that never pays": [({ log }) => log.pop(), /^ending: .*stuck after gameFinished/],
  "a game that has vanished": [({ log }) => log.splice(0), /^ending: .*stuck after nothing/],
  "a game that waited to be read": [({ run }) => change(run, { quietAt: 12_000 }), /^ending: .*no timer/],
  "an eviction at the end of the turn": [
    ({ log }) => change(log[11], { time: 4400 }),
    /^clocks: .*had 4000 ms/,
  ],
  "an eviction of a waiting player": [
    ({ log }) => change(log[11], { playerId: "ann" }),
    /^clocks: .*had 0 ms/,
  ],
  "an eviction before the deadline shown": [
    ({ log }) => change(log[10].deadlines, { ben: 12_001 }),
    /^clocks: .*shown/,
  ],
  "an eviction too soon after an outage": [
    ({ run }) => change(run.gaps[0], { end: 8001 }),
    /^clocks: .*4000 ms after/,
  ],
  "a move after its deadline": [
    ({ log }) => change(log[9], { time: 4401 }),
    /^clocks: .*move after its deadline/,
  ],
  "a winner paid twice": [
    ({ ledger }) => ledger.push({ ...ledger[0], sequence: 3 }),
    /^payouts: .*ledger has/,
  ],
  "a winner left unpaid": [({ ledger }) => ledger.pop(), /^payouts: .*ledger has \[101000 to ann\]/],
  "the wrong prize": [({ ledger }) => change(ledger[0], { cents: 76_000 }), /^payouts: .*76000 to ann/],
  "a log that records other payouts": [({ log }) => log[13].payouts.pop(), /^payouts: .*log records/],
  "the wrong winners": [({ log }) => log[12].winnerIds.push("ben"), /^payouts: .*declares the winners/],
  "a gap in the ledger": [
    ({ ledger }) => change(ledger[1], { sequence: 3 }),
    /^books: entry 2 of the ledger/,
  ],
  "a payout for no game": [({ ledger }) => change(ledger[1], { gameId: "h" }), /^books: .*nobody played/],
  "a wrong running balance": [
    ({ ledger }) => change(ledger[1], { balanceCents: 1 }),
    /^books: .*balance of 1,/,
  ],
  "a wrong wallet": [({ run }) => change(run.wallets.ben, { balanceCents: 1 }), /^books: the wallet of ben/],
  "a wrong total": [({ run }) => change(run.audit, { paidCents: 1 }), /^books: the audit counts 1 /],
  "a failed audit": [({ run }) => change(run.audit, { balanced: false }), /^books: .*unbalanced/],
  "an error that reached a player": [({ run }) => run.clientErrors.push("INTERNAL"), /^clients: INTERNAL/],
};

describe("the checker", () => {
  it("passes a faultless run", () => {
    expect(checkHistory(sampleHistory())).toEqual([]);
  });

  it("lets a gap of 5 s count against the clock", () => {
    expect(checkHistory({ ...sampleHistory(), gaps: [{ start: 6000, end: 11_000 }] })).toEqual([]);
  });

  it.each(Object.entries(DOCTORED))("finds %s", (_, [doctor, violation]) => {
    const run = sampleHistory();
    const [{ log, streams }] = run.games;
    doctor({ run, log, told: streams[0].events, ledger: run.ledger });

    expect(checkHistory(run)).toContainEqual(expect.stringMatching(violation));
  });
});
