const move = (playerId: string, moveNumber: number, fromCell: number, die: number) => ({
  kind: "moved",
  move: { playerId, moveNumber, dice: [die], fromCell, toCell: fromCell + die },
});

const numbered = (events) => events.map((event, index) => ({ sequence: index + 1, deadlines: {}, ...event }));

const PAID_AT = 12_050;

const SHORT_GAME = { finalCell: 12, shortestMoves: 2, turnTimeoutMs: 4000 };

/**
 * A faultless run of one game on 12 cells with a clock of 4 s. Cleo joins late and catches up, an outage moves
 * Ben's deadline, Ben misses it all the same, and Ann and Cleo tie.
 */
export function sampleHistory() {
  const payouts = ["ann", "cleo"].map((playerId) => ({ playerId, cents: 101_000 }));
  const log = numbered([
    { time: 0, kind: "gameCreated" },
    { time: 0, kind: "playerJoined", playerId: "ann" },
    { time: 0, kind: "playerJoined", playerId: "ben" },
    { time: 0, kind: "gameStarted", deadlines: { ann: 4000, ben: 4000 } },
    { time: 100, ...move("ann", 1, 0, 6) },
    { time: 200, kind: "playerJoined", playerId: "cleo", deadlines: { cleo: 4200 } },
    { time: 300, ...move("cleo", 1, 0, 6), deadlines: { ben: 4300 } },
    { time: 400, ...move("ben", 1, 0, 1), deadlines: { ann: 4400, ben: 4400, cleo: 4400 } },
    { time: 500, ...move("ann", 2, 6, 6) },
    { time: 600, ...move("cleo", 2, 6, 6) },
    { time: 8000, kind: "deadlinesExtended", deadlines: { ben: 12_000 } },
    { time: 12_001, kind: "playerEvicted", playerId: "ben" },
    { time: 12_001, kind: "gameFinished", winnerIds: ["ann", "cleo"], diceSeed: "5eed" },
    { time: 12_100, kind: "prizesPaid", payouts },
  ]);

  const game = {
    ...SHORT_GAME,
    id: "g",
    campaignId: "",
    log,
    acknowledgements: [{ kind: "playerJoined", playerId: "cleo" }, move("ann", 2, 6, 6)],
    snapshots: [
      { sequence: 6, diceSeed: "", moves: { ann: 1, ben: 0, cleo: 0 }, evictedIds: [] },
      { sequence: 13, diceSeed: "5eed", moves: { ann: 2, ben: 1, cleo: 2 }, evictedIds: ["ben"] },
    ],
    streams: [{ reader: "ann", afterSequence: 2, events: structuredClone(log.slice(2)) }],
  };

  return { ...paidRun(game, payouts), gaps: [{ start: 1000, end: 8000 }] };
}

/**
 * A faultless run of a campaign with one entry each, which its one prize leaves spent by a cent. Ann and Ben get their
 * entries back from a game that is cancelled, and Cleo hers by leaving a lobby. Dev joins late and walks out, which costs his.
 * Eve's hold never gets a seat, and is released 15 s after a fault.
 */
export function sampleCampaignHistory() {
  const joined = (playerId: string) => ({ kind: "playerJoined", playerId });
  const left = (playerId: string) => ({ kind: "playerLeft", playerId });
  const game = (id: string, events) => ({
    ...SHORT_GAME,
    id,
    campaignId: "c",
    acknowledgements: [],
    snapshots: [],
    streams: [],
    log: numbered([{ kind: "gameCreated" }, ...events].map((event) => ({ time: 0, ...event }))),
  });

  const payouts = [{ playerId: "ann", cents: 1300 }];
  const cancelled = game("cancelled", [
    ...[joined("ann"), joined("ben"), { kind: "gameStarted" }],
    ...[move("ann", 1, 0, 6), move("ben", 1, 0, 1), move("ann", 2, 6, 6)],
    { kind: "gameAbandoned", isCancellation: true },
  ]);
  const neverStarted = game("never-started", [joined("ben"), { kind: "gameAbandoned" }]);
  const paid = game("paid", [
    ...[joined("ann"), joined("cleo"), left("cleo"), joined("ben"), { kind: "gameStarted" }],
    ...[joined("dev"), left("dev")],
    ...[move("ann", 1, 0, 6), move("ben", 1, 0, 1), move("ann", 2, 6, 6), move("ben", 2, 1, 1)],
    { kind: "gameFinished", winnerIds: ["ann"] },
    { kind: "prizesPaid", payouts },
  ]);

  const holds = [
    { gameId: "paid", playerId: "ann", start: 0, end: 100 },
    { gameId: "never-stored", playerId: "eve", start: 0, end: 24_000 },
  ];

  const figures = { paidCents: 1300, games: 1, entries: 3, players: 3 };
  const campaign = {
    id: "c",
    budgetCents: 3899,
    prizeTable: { winnerCents: 1000, bumperCents: [300] },
    entryLimit: 1,
    date: "2030-01-01",
    wasToldSpent: true,
    entriesLeftUnaided: { ann: 0, eve: 1 },
    stored: {
      isSpent: true,
      heldCents: 0,
      entriesLeft: { ann: 0, ben: 0, cleo: 1, dev: 0 },
      report: { ...figures, days: [{ date: "2030-01-01", ...figures }] },
    },
  };
  return {
    ...paidRun(paid, payouts),
    games: [{ ...cancelled, wasVoided: true }, neverStarted, paid],
    campaigns: [campaign],
    holds,
    disruptions: [{ start: 1000, end: 9000 }],
  };
}

/**
 * A faultless run of a solo campaign with granted entries, which spends its budget and its codes exactly. Ann asks for her
 * first game twice. Ben was granted three entries, and one was taken back.
 */
export function sampleSoloHistory() {
  const prizes = [
    { id: "cash", kind: "cash", cents: 100, stock: 2 },
    { id: "voucher", kind: "code", cents: 70, stock: 2, codes: ["A", "B"] },
  ];
  const game = (playerId: string, number: number, prizeId = "", code = "") => ({
    ...{ playerId, number, prizeId, code, time: PAID_AT, cells: [0, 4, 9], prizeIds: ["cash", "voucher"] },
    ...{ clientSeed: "mine", diceSeed: `${playerId}-${number}` },
  });
  const games = [
    game("ann", 1, "voucher", "A"),
    game("ann", 2),
    game("ben", 1, "voucher", "B"),
    game("cleo", 1, "cash"),
  ];

  const campaign = {
    id: "s",
    budgetCents: 240,
    prizes,
    grants: [
      { playerId: "ann", count: 2, revokedCount: 0 },
      { playerId: "ben", count: 3, revokedCount: 1 },
      { playerId: "cleo", count: 1, revokedCount: 0 },
    ],
    answers: [games[0], ...games].map((each) => structuredClone(each)),
    wasToldSpent: true,
    stored: {
      games,
      entriesLeft: { ann: 0, ben: 1, cleo: 0 },
      report: { paidCents: 240, games: 4, entries: 4, players: 3, given: [1, 2] },
    },
  };
  const payouts = [
    { playerId: "ann", cents: 0, prizeId: "voucher", prizeCents: 70, code: "A" },
    { playerId: "ben", cents: 0, prizeId: "voucher", prizeCents: 70, code: "B" },
    { playerId: "cleo", cents: 100, prizeId: "cash", prizeCents: 100 },
  ];
  return { ...paidRun({ id: "solo", campaignId: "s" }, payouts), games: [], soloCampaigns: [campaign] };
}

/** The books of a run with these payouts. Each entry in real money was delivered at the second attempt. */
function paidRun(game, payouts) {
  const currency = game.campaignId ? "USD" : "PLAY";
  const ledger = payouts.map((payout, index) => ({
    sequence: index + 1,
    time: PAID_AT,
    gameId: game.id,
    campaignId: game.campaignId,
    name: payout.playerId.toUpperCase(),
    currency,
    balanceCents: payout.cents,
    ...{ prizeId: "", prizeCents: 0, code: "" },
    ...payout,
  }));
  const wallets = () =>
    ledger.map(({ playerId, cents }) => ({ playerId, currency, balanceCents: cents, wins: 1 }));
  const paidCents = payouts.reduce((total, { cents }) => total + cents, 0);

  const deliveries = () =>
    (game.campaignId ? ledger : []).map((entry) => {
      const time = new Date(entry.time).toISOString();
      const data = { ...entry, time, kind: "LEDGER_ENTRY_KIND_PAYOUT" };
      return { id: `payout-${entry.playerId}`, type: "ledger.payout", timestamp: time, data };
    });
  const accepted = deliveries();

  return {
    games: [game],
    campaigns: [],
    soloCampaigns: [],
    holds: [],
    gaps: [],
    disruptions: [],
    quietAt: 13_000,
    ledger,
    wallets: [{ playerId: "dev", currency, balanceCents: 0, wins: 0 }, ...wallets()],
    shownMoney: { entries: structuredClone(ledger), wallets: wallets() },
    audit: { balanced: true, totals: [{ currency, paidCents }], heldGameIds: [] },
    webhook: { attempts: [...deliveries(), ...accepted], accepted, unverified: [] },
    clientErrors: [],
  };
}
