import { MAX_ROWS } from "@ladders/back-office/ledger-rows";
import { proto } from "@ladders/contracts";
import { expect, test } from "vitest";
import { exportLedger } from "./export-ledger.js";

/** A ledger that counts so many entries, and has one. */
function exportOf(count) {
  const entry = proto.LedgerEntry.create({ sequence: 1, playerId: "0042", name: "=Ada" });
  const client = {
    staff: { countLedgerEntries: async () => ({ count }) },
    prize: { listLedgerEntries: async ({ afterSequence }) => ({ entries: afterSequence ? [] : [entry] }) },
  };
  return exportLedger(client, { range: {}, isForSpreadsheet: true, onProgress() {} });
}

test("as many entries as fit in a sheet are exported, with ids and names kept as text", async () => {
  const { file } = await exportOf(MAX_ROWS);

  expect(await file.text()).toContain(',"=""0042""","=""=Ada""",');
});

test("one more is refused, with the ways to narrow it", async () => {
  await expect(exportOf(MAX_ROWS + 1)).rejects.toThrow(
    "That is 1,048,576 ledger entries, and a spreadsheet takes 1,048,575. Choose fewer days, or one campaign's winners.",
  );
});
