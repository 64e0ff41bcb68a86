import { proto } from "@ladders/contracts";
import { expect, test } from "vitest";
import { describeEvent } from "./history-text.js";

const { TABLE_OUTCOME_LOST, TABLE_OUTCOME_EVICTED } = proto.TableOutcome;
const kind = proto.LedgerEntryKind.LEDGER_ENTRY_KIND_WITHDRAWAL;

test.each([
  [
    { tableGame: { gameId: "g", outcome: TABLE_OUTCOME_LOST, winnerIds: ["ben"] } },
    ["Lost at a table", "game g", "won by ben"],
  ],
  [
    { tableGame: { gameId: "g", outcome: TABLE_OUTCOME_EVICTED } },
    ["Was evicted from a table for missing a deadline", "game g"],
  ],
  [{ soloGame: { number: 2 } }, ["Played solo game 2, and won nothing"]],
  [
    { entry: { sequence: 7, kind, cents: -150, currency: "EUR", operatorId: "fay" } },
    ["Withdrawal of €1.50", "ledger entry 7", "by fay"],
  ],
])("%j reads as %j", (event, words) => {
  expect(describeEvent(proto.HistoryEvent.fromPartial(event))).toEqual(words);
});
