import { describe, expect, it } from "vitest";
import { checkHistory } from "./check-history.js";
import { checkCoverage, OUTCOMES } from "./coverage.js";
import { sampleCampaignHistory, sampleHistory, sampleSoloHistory } from "./sample-history.js";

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
  "a wrong wallet": [({ run }) => change(run.wallets[0], { balanceCents: 1 }), /^books: the wallet of dev/],
  "a wrong total": [
    ({ run }) => change(run.audit.totals[0], { paidCents: 1 }),
    /^books: the audit counts 1 /,
  ],
  "a failed audit": [({ run }) => change(run.audit, { balanced: false }), /^books: .*unbalanced/],
  "a game abandoned in the middle of a round": [
    ({ log }) => log.splice(9, 5, { ...log[9], kind: "gameAbandoned", move: undefined }),
    /^barrier: .*owed a move/,
  ],
  "a lost cancellation": [
    ({ run }) => run.games[0].acknowledgements.push({ kind: "gameAbandoned" }),
    /^moves: .*lacks.*gameAbandoned/,
  ],
  "an entry in the wrong currency": [
    ({ ledger }) => change(ledger[0], { currency: "USD" }),
    /^books: entry 1 is in USD/,
  ],
  "play money that was sent to the webhook": [
    ({ run }) => run.webhook.attempts.push({ id: "play", data: { sequence: 1 } }),
    /^webhook: .*is play money/,
  ],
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
  "a hold for no table that is released late": [
    ({ run }) => run.holds[1].end++,
    /^holds: game never-stored: eve .* 15001 ms/,
  ],
  "a hold that outlasts a calm between two faults": [
    ({ run }) => change(run.disruptions[0], { start: 15_001, end: 24_000 }),
    /^holds: game never-stored: eve .* 15001 ms/,
  ],
  "a hold that stays after its player has left the lobby": [
    ({ run }) => run.holds.push({ gameId: "paid", playerId: "cleo", start: 0, end: 30_000 }),
    /^holds: game paid: cleo/,
  ],
  "a hold that stays after its game was cancelled": [
    ({ run }) => run.holds.push({ gameId: "cancelled", playerId: "ben", start: 0, end: 30_000 }),
    /^holds: game cancelled: ben/,
  ],
  "an entry that came back only with help": [
    ({ campaign }) => change(campaign.entriesLeftUnaided, { eve: 0 }),
    /^holds: .*entry of eve .*by itself/,
  ],
  "a cancellation that takes a win away unasked": [
    ({ run }) => change(run.games[0], { wasVoided: false }),
    /^payouts: game cancelled: it owes \[1300 to ann\]/,
  ],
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

const DOCTORED_SOLO = {
  "an answered solo game that is missing": [
    ({ games }) => games.splice(1, 1),
    /^solo games: .*game 2 of ann .*missing/,
  ],
  "a solo game with other moves than answered": [
    ({ games }) => games[1].cells.push(10),
    /^solo games: .*answered as/,
  ],
  "a retry that got another game": [
    ({ campaign }) => change(campaign.answers[1], { code: "B" }),
    /^solo games: .*answered as/,
  ],
  "a number that was played twice": [({ games }) => games.push(games[1]), /^solo games: .*same number/],
  "a seed that was used again": [
    ({ games }) => change(games[1], { diceSeed: "ann-1" }),
    /^solo games: .*ann-1 was used twice/,
  ],
  "a prize that wasn't on offer": [
    ({ games }) => games[3].prizeIds.shift(),
    /^solo prizes: .*wasn't on offer/,
  ],
  "a solo prize that was never entered": [({ ledger }) => ledger.pop(), /^solo prizes: .*lacks.*cleo/],
  "two prizes for one solo game": [
    ({ ledger }) => ledger.push({ ...ledger[2], sequence: 4 }),
    /^solo prizes: .*no game won/,
  ],
  "cash for a voucher": [({ ledger }) => change(ledger[0], { cents: 70 }), /^solo prizes: .*no game won/],
  "a code given twice": [({ ledger }) => change(ledger[1], { code: "A" }), /^codes: .*A was given twice/],
  "a code that was never loaded": [
    ({ ledger }) => change(ledger[1], { code: "C" }),
    /^codes: .*entry 2 has the code "C"/,
  ],
  "a voucher with no code": [
    ({ ledger }) => change(ledger[1], { code: "" }),
    /^codes: .*entry 2 has the code ""/,
  ],
  "a unit of stock over": [
    ({ campaign }) => change(campaign.prizes[1], { stock: 1 }),
    /^stocks: .*gave 2 of voucher/,
  ],
  "a cent over a solo budget": [
    ({ campaign }) => change(campaign, { budgetCents: 239 }),
    /^budget: .*1 cents over/,
  ],
  "a solo campaign that is spent too soon": [
    ({ campaign }) => change(campaign, { budgetCents: 340 }),
    /^budget: .*with cash left/,
  ],
  "a game more than was granted": [
    ({ campaign }) => change(campaign.grants[0], { count: 1 }),
    /^entries: .*ann played 2 games with 1/,
  ],
  "a game on a revoked entry": [
    ({ campaign }) => change(campaign.grants[2], { revokedCount: 1 }),
    /^entries: .*cleo played 1 games with 0/,
  ],
  "a game over the limit": [
    ({ campaign }) => change(campaign, { entryLimit: 1 }),
    /^entries: .*ann played 2 games with 1/,
  ],
  "a grant that counted twice": [
    ({ campaign }) => change(campaign.stored.entriesLeft, { cleo: 1 }),
    /^entries: .*cleo .*has 1 left/,
  ],
  "an entry spent on no game": [
    ({ campaign }) => change(campaign.stored.entriesLeft, { ben: 0 }),
    /^entries: .*ben .*has 0 left/,
  ],
  "a report with a wrong stock": [({ campaign }) => campaign.stored.report.given[0]++, /^report: .*totals/],
  "a delivery of another code": [
    ({ sent }) => change(sent[0].data, { code: "B" }),
    /^webhook: entry 1 was sent as/,
  ],
  "an entry that was only ever refused": [
    ({ run }) => run.webhook.accepted.pop(),
    /^webhook: entry 3 was never/,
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
    ({ sent }) => change(sent[0].data, { sequence: 4 }),
    /^webhook: .*isn't in the ledger/,
  ],
  "an entry under two ids": [({ sent }) => change(sent[3], { id: "new" }), /^webhook: entry 1 .*two ids/],
  "two entries under one id": [({ sent }) => change(sent[1], { id: sent[0].id }), /^webhook: two entries/],
};

describe("the checker", () => {
  it("passes a faultless run", () => {
    expect(checkHistory(sampleHistory())).toEqual([]);
  });

  it("passes a faultless campaign", () => {
    expect(checkHistory(sampleCampaignHistory())).toEqual([]);
  });

  it("passes a faultless solo campaign", () => {
    expect(checkHistory(sampleSoloHistory())).toEqual([]);
  });

  it("lets a hold stay for as long as its player is seated", () => {
    const run = sampleCampaignHistory();
    change(run.games[1].log.at(-1), { time: 60_000 });
    change(run, {
      quietAt: 60_000,
      holds: [{ gameId: "never-started", playerId: "ben", start: 0, end: 60_000 }],
    });

    expect(checkHistory(run)).toEqual([]);
  });

  it("lets a gap of 5 s count against the clock", () => {
    expect(checkHistory({ ...sampleHistory(), gaps: [{ start: 6000, end: 11_000 }] })).toEqual([]);
  });

  it.each(Object.entries(DOCTORED))("finds %s", (_, [doctor, violation]) => {
    const run = sampleHistory();
    const [{ log, streams, snapshots: shown }] = run.games;
    doctor({ run, log, shown, told: streams[0].events, ledger: run.ledger });

    expect(checkHistory(run)).toContainEqual(expect.stringMatching(violation));
  });

  it.each(Object.entries(DOCTORED_CAMPAIGNS))("finds %s", (_, [doctor, violation]) => {
    const run = sampleCampaignHistory();
    const [campaign] = run.campaigns;
    doctor({ run, campaign, stored: campaign.stored });

    expect(checkHistory(run)).toContainEqual(expect.stringMatching(violation));
  });

  it.each(Object.entries(DOCTORED_SOLO))("finds %s", (_, [doctor, violation]) => {
    const run = sampleSoloHistory();
    const [campaign] = run.soloCampaigns;
    doctor({ run, campaign, games: campaign.stored.games, ledger: run.ledger, sent: run.webhook.attempts });

    expect(checkHistory(run)).toContainEqual(expect.stringMatching(violation));
  });

  it.each(OUTCOMES)("fails a run with no %s", (missing) => {
    const outcomes = Object.fromEntries(OUTCOMES.map((name) => [name, name === missing ? 0 : 1]));
    expect(checkCoverage(outcomes)).toEqual([`coverage: the run had no ${missing}`]);
  });
});
