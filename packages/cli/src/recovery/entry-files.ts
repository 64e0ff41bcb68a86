// Reads ledger entries from `ladders ledger --json` exports and from saved webhook bodies.
import { proto } from "@ladders/client";
import { z } from "zod";
import { readText } from "../read-file.js";
import { UsageError } from "../usage-error.js";

// Node's longest string is a little longer.
const MAX_FILE_BYTES = 500_000_000;

const EXPECTED = "give the output of `ladders ledger --json`, or the bodies of webhooks";

// Proto JSON leaves out what is 0 or empty, and may put a number in quotes.
const text = z.string().default("");
const integer = z
  .union(
    [
      z.int(),
      z
        .string()
        .regex(/^-?\d{1,15}$/)
        .transform(Number),
    ],
    "must be a whole number",
  )
  .default(0);

const ENTRY = z.object({
  sequence: integer,
  time: z.iso.datetime({ offset: true, error: "must be a time" }).transform((time) => new Date(time)),
  kind: z
    .enum(
      ["LEDGER_ENTRY_KIND_PAYOUT", "LEDGER_ENTRY_KIND_WITHDRAWAL", "LEDGER_ENTRY_KIND_CORRECTION"],
      "must be a LedgerEntryKind",
    )
    .transform(proto.ledgerEntryKindFromJSON),
  playerId: z.string("is required"),
  name: text,
  cents: integer,
  balanceCents: integer,
  currency: text,
  gameId: text,
  campaignId: text,
  requestId: text,
  operatorId: text,
  note: text,
  prizeId: text,
  prizeKind: z
    .enum(
      ["PRIZE_KIND_UNSPECIFIED", "PRIZE_KIND_CASH", "PRIZE_KIND_CODE", "PRIZE_KIND_ITEM"],
      "must be a PrizeKind",
    )
    .default("PRIZE_KIND_UNSPECIFIED")
    .transform(proto.prizeKindFromJSON),
  prizeCents: integer,
  code: text,
});

/** Oldest first. An entry that several files have is given once, as the last of them has it. */
export async function readEntryFiles(files: readonly string[]): Promise<proto.LedgerEntry[]> {
  const entries = new Map<string, proto.LedgerEntry>();

  for (const file of files) {
    const content = await readText(file, MAX_FILE_BYTES, "an export");
    for (const entry of parseEntries(content, file === "-" ? "the input" : file)) {
      const { kind, gameId, requestId, playerId, cents } = entry;
      const key = JSON.stringify([kind, gameId, requestId, playerId, cents]);
      // Only operators' exports and webhooks have the voucher codes.
      entries.set(key, { ...entry, code: entry.code || (entries.get(key)?.code ?? "") });
    }
  }

  const codeless = [...entries.values()].find(
    ({ prizeKind, code }) => prizeKind === proto.PrizeKind.PRIZE_KIND_CODE && !code,
  );
  if (codeless) {
    throw new UsageError(
      `the files lack the voucher code of entry ${codeless.sequence}; give an export that an operator made, or the webhook's bodies`,
    );
  }
  return [...entries.values()].sort((a, b) => Number(a.time) - Number(b.time) || a.sequence - b.sequence);
}

/** The objects may stand one to a line, in an array, or simply one after another, as `cat` leaves saved bodies. */
export function parseEntries(content: string, fileName: string): proto.LedgerEntry[] {
  const refusal = (offset: number, problem: string) =>
    new UsageError(`${fileName}, line ${content.slice(0, offset).split("\n").length}: ${problem}`);

  const entries: proto.LedgerEntry[] = [];
  let depth = 0;
  let start = 0;

  for (const { 0: token, index } of content.matchAll(/"(?:[^"\\\n]|\\.)*"|[{}]|[^\s,[\]{}"]+|"/g)) {
    if (depth === 0 && token !== "{") throw refusal(index, `this isn't a ledger entry; ${EXPECTED}`);
    if (token === "{" && depth++ === 0) start = index;
    if (token !== "}" || --depth > 0) continue;

    const parsed = parseEntry(content.slice(start, index + 1));
    if (typeof parsed === "string") throw refusal(start, parsed);
    entries.push(parsed);
  }

  if (depth > 0) throw refusal(start, "this entry is cut short; complete it or remove it");
  return entries;
}

/** Returns the entry, or what is wrong with it. */
function parseEntry(json: string): proto.LedgerEntry | string {
  let value: { data?: unknown };
  try {
    value = JSON.parse(json);
  } catch {
    return `this isn't valid JSON; ${EXPECTED}`;
  }

  const { data: entry, error } = ENTRY.safeParse(value.data ?? value);
  const [issue] = error?.issues ?? [];
  return entry ?? `${issue?.path.join(".")} ${issue?.message}; ${EXPECTED}`;
}
