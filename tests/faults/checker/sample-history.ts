const move = (playerId: string, moveNumber: number, fromCell: number, die: number) => ({
  kind: "moved",
  move: { playerId, moveNumber, dice: [die], fromCell, toCell: fromCell + die },
});

/**
 * A faultless run of one game on 12 cells with a clock of 4 s. Cleo joins late and catches up, an outage moves
 * Ben's deadline, Ben misses it all the same, and Ann and Cleo tie.
 */
export function sampleHistory() {
  const payouts = ["ann", "cleo"].map((playerId) => ({ playerId, cents: 101_000 }));
  const log = [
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
    { time: 12_001, kind: "gameFinished", winnerIds: ["ann", "cleo"] },
    { time: 12_100, kind: "prizesPaid", payouts },
  ].map((event, index) => ({ sequence: index + 1, deadlines: {}, ...event }));

  const game = {
    id: "g",
    finalCell: 12,
    shortestMoves: 2,
    turnTimeoutMs: 4000,
    log,
    acknowledgements: [{ kind: "playerJoined", playerId: "cleo" }, move("ann", 2, 6, 6)],
    streams: [{ reader: "ann", afterSequence: 2, events: structuredClone(log.slice(2)) }],
  };

  return {
    games: [game],
    gaps: [{ start: 1000, end: 8000 }],
    quietAt: 13_000,
    ledger: payouts.map((payout, index) => ({
      ...payout,
      sequence: index + 1,
      gameId: "g",
      balanceCents: 101_000,
    })),
    wallets: {
      ann: { balanceCents: 101_000, wins: 1 },
      ben: { balanceCents: 0, wins: 0 },
      cleo: { balanceCents: 101_000, wins: 1 },
    },
    audit: { balanced: true, paidCents: 202_000 },
    clientErrors: [],
  };
}
