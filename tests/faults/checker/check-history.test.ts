import { describe, expect, it } from "vitest";
import { checkHistory } from "./check-history.js";
import { checkCoverage, OUTCOMES } from "./coverage.js";
import { sampleCampaignHistory, sampleHistory } from "./sample-history.js";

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
  "a streamed seed that wasn't stored": [
    ({ told }) => change(told[10], { diceSeed: "0the" }),
    /^streams: .*event 13/,
  ],
  "a seat that was read, and then lost": [
    ({ shown }) => change(shown[0].moves, { dev: 0 }),
    /^reads: .*"dev"/,
  ],
  "a move that was read, and then lost": [
    ({ shown }) => change(shown[0].moves, { ben: 1 }),
    /^reads: .*shown as/,
  ],
  "an eviction that was read, and then lost": [
    ({ shown }) => shown[0].evictedIds.push("ben"),
    /^reads: .*shown as/,
  ],
  "a game that went on after its seed was read": [
    ({ shown }) => change(shown[0], { diceSeed: "5eed" }),
    /^reads: .*shown as/,
  ],
  "a read that is ahead of the log": [
    ({ shown }) => change(shown[1], { sequence: 15 }),
    /^reads: .*shown as/,
  ],
  "an entry that was read, lost and paid again": [
    ({ ledger }) => change(ledger[1], { time: 12_060 }),
    /^reads: the ledger lacks/,
  ],
  "a wallet that was read, and then lost a win": [
    ({ run }) => change(run.shownMoney.wallets[0], { wins: 2 }),
    /^reads: ann was shown/,
  ],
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
  "a game abandoned in the middle of a round": [
    ({ log }) => log.splice(9, 5, { ...log[9], kind: "gameAbandoned", move: undefined }),
    /^barrier: .*owed a move/,
  ],
  "a lost cancellation": [
    ({ run }) => run.games[0].acknowledgements.push({ kind: "gameAbandoned" }),
    /^moves: .*lacks.*gameAbandoned/,
  ],
  "an entry that was only ever refused": [
    ({ run }) => run.webhook.accepted.pop(),
    /^webhook: entry 2 was never/,
  ],
  "a wrong signature": [({ run }) => run.webhook.unverified.push("{}"), /^webhook: .*wrong signature/],
  "a delivery of another sum": [
    ({ sent }) => change(sent[0].data, { cents: 1 }),
    /^webhook: entry 1 was sent as/,
  ],
  "a delivery for another player": [
    ({ sent }) => change(sent[0].data, { playerId: "ben" }),
    /^webhook: entry 1 was sent as/,
  ],
  "a delivery of another type": [
    ({ sent }) => change(sent[0], { type: "ledger.correction" }),
    /^webhook: entry 1 was sent as/,
  ],
  "a delivery with another time": [
    ({ sent }) => change(sent[0], { timestamp: "2030-01-01T00:00:00Z" }),
    /^webhook: entry 1 was sent as/,
  ],
  "a delivery of no entry": [
    ({ sent }) => change(sent[0].data, { sequence: 3 }),
    /^webhook: .*isn't in the ledger/,
  ],
  "an entry under two ids": [({ sent }) => change(sent[2], { id: "new" }), /^webhook: entry 1 .*two ids/],
  "two entries under one id": [({ sent }) => change(sent[1], { id: sent[0].id }), /^webhook: two entries/],
  "an error that reached a player": [({ run }) => run.clientErrors.push("INTERNAL"), /^clients: INTERNAL/],
};

const DOCTORED_CAMPAIGNS = {
  "a cent over budget": [
    ({ campaign }) => change(campaign, { budgetCents: 1299 }),
    /^budget: .*1 cents over/,
  ],
  "a campaign that is spent too soon": [
    ({ campaign }) => change(campaign, { budgetCents: 3900, wasToldSpent: false }),
    /^budget: .*is spent with 2600/,
  ],
  "a caller who was wrongly told so": [
    ({ campaign, stored }) => [change(campaign, { budgetCents: 3900 }), change(stored, { isSpent: false })],
    /^budget: .*was told/,
  ],
  "a campaign that stays open": [({ stored }) => change(stored, { isSpent: false }), /^budget: .*not spent/],
  "a winner who got only what was left": [
    ({ run }) => change(run.ledger[0], { cents: 1299 }),
    /^payouts: .*owes \[1300 to ann\], and the ledger has \[1299/,
  ],
  "a winner whose payment was refused": [
    ({ run }) => [
      run.ledger.pop(),
      change(run.games[2].log.at(-1), { kind: "settlementFailed", payouts: [] }),
    ],
    /^payouts: .*ledger has \[\]/,
  ],
  "a prize that isn't charged to its campaign": [
    ({ run }) => change(run.ledger[0], { campaignId: "" }),
    /^payouts: .*charged to no campaign/,
  ],
  "a prize for a cancelled game": [
    ({ run }) => run.ledger.push({ ...run.ledger[0], sequence: 2, gameId: "cancelled" }),
    /^payouts: game cancelled: it owes \[\]/,
  ],
  "an entry too many": [
    ({ run }) => change(run.games[0].log.at(-1), { isCancellation: false }),
    /^entries: .*ann had 2 entries/,
  ],
  "an entry kept from somebody who left the lobby": [
    ({ stored }) => change(stored.entriesLeft, { cleo: 0 }),
    /^entries: .*cleo is owed/,
  ],
  "an entry kept after a cancellation": [
    ({ campaign }) => change(campaign, { entryLimit: 2 }),
    /^entries: .*ann is owed/,
  ],
  "an entry given back after the start": [
    ({ stored }) => change(stored.entriesLeft, { dev: 1 }),
    /^entries: .*dev had a free seat/,
  ],
  "a cent left held": [({ stored }) => change(stored, { heldCents: 1 }), /^holds: .*still holds 1 /],
  "a hold that the audit finds": [({ run }) => run.audit.heldGameIds.push("paid"), /^holds: game paid/],
  ...Object.fromEntries(
    ["paidCents", "games", "entries", "players"].flatMap((name) => [
      [`a report with wrong ${name}`, [({ stored }) => stored.report[name]++, /^report: .*totals/]],
      [`a day with wrong ${name}`, [({ stored }) => stored.report.days[0][name]++, /^report: .*days/]],
    ]),
  ),
  "a report under the wrong date": [
    ({ stored }) => change(stored.report.days[0], { date: "2030-01-02" }),
    /^report: .*days/,
  ],
  "a delivery without its campaign": [
    ({ run }) => change(run.webhook.attempts[0].data, { campaignId: undefined }),
    /^webhook: entry 1 was sent as/,
  ],
};

describe("the checker", () => {
  it("passes a faultless run", () => {
    expect(checkHistory(sampleHistory())).toEqual([]);
  });

  it("passes a faultless campaign", () => {
    expect(checkHistory(sampleCampaignHistory())).toEqual([]);
  });

  it("lets a gap of 5 s count against the clock", () => {
    expect(checkHistory({ ...sampleHistory(), gaps: [{ start: 6000, end: 11_000 }] })).toEqual([]);
  });

  it.each(Object.entries(DOCTORED))("finds %s", (_, [doctor, violation]) => {
    const run = sampleHistory();
    const [{ log, streams, snapshots: shown }] = run.games;
    doctor({ run, log, shown, told: streams[0].events, ledger: run.ledger, sent: run.webhook.attempts });

    expect(checkHistory(run)).toContainEqual(expect.stringMatching(violation));
  });

  it.each(Object.entries(DOCTORED_CAMPAIGNS))("finds %s", (_, [doctor, violation]) => {
    const run = sampleCampaignHistory();
    const [campaign] = run.campaigns;
    doctor({ run, campaign, stored: campaign.stored });

    expect(checkHistory(run)).toContainEqual(expect.stringMatching(violation));
  });

  it.each(OUTCOMES)("fails a run with no %s", (missing) => {
    const outcomes = Object.fromEntries(OUTCOMES.map((name) => [name, name === missing ? 0 : 1]));
    expect(checkCoverage(outcomes)).toEqual([`coverage: the run had no ${missing}`]);
  });
});
