import { proto } from "@ladders/client";
import { expect, test } from "vitest";
import { describeDeliveries } from "./webhooks.js";

const time = new Date("2027-03-01T09:30:00Z");
const later = new Date("2027-03-01T09:32:00Z");

const describe = (report) =>
  describeDeliveries(proto.ListDeliveriesResponse.fromPartial({ enabled: true, ...report })).join("\n");

test.each([
  [{ enabled: false }, "This server has no webhook. LADDERS_WEBHOOK_URL on prize-service sets one."],
  [{}, "No entry is pending or has failed."],
  [
    { pendingCount: 2, pauseEndTime: later },
    "The receiver needs a pause, so nothing is sent until 2027-03-01 09:32 UTC.\n2 pending, 0 failed. `ladders webhooks resend` sends them now.",
  ],
  [
    { failedCount: 1, stopTime: time, pauseEndTime: later },
    "The receiver answered 410 Gone at 2027-03-01 09:30 UTC, so nothing is sent until `ladders webhooks resend`.\n0 pending, 1 failed. `ladders webhooks resend` sends them now.",
  ],
])("the state %j is put in words", (report, text) => {
  expect(describe(report)).toBe(text);
});

test("each undelivered entry has a row, with its next attempt and its last error", () => {
  const entry = { time, kind: proto.LedgerEntryKind.LEDGER_ENTRY_KIND_PAYOUT, cents: 1050, currency: "USD" };
  const deliveries = [
    { entry: { ...entry, sequence: 7 }, attempts: 80, failed: true, lastError: "status 500" },
    { entry: { ...entry, sequence: 8 }, attempts: 1, nextAttemptTime: later, lastError: "status 503" },
  ];

  const rows = describe({ pendingCount: 1, failedCount: 1, deliveries }).split("\n").slice(2);
  expect(rows.map((row) => row.trim().split(/ {2,}/))).toEqual([
    ["Entry", "Time (UTC)", "Kind", "Change", "Attempts", "Next (UTC)", "Last error"],
    ["7", "2027-03-01 09:30", "PAYOUT", "$10.50", "80", "failed", "status 500"],
    ["8", "2027-03-01 09:30", "PAYOUT", "$10.50", "1", "2027-03-01 09:32", "status 503"],
  ]);
});
