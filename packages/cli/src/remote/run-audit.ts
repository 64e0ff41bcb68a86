import type { LaddersClient, proto } from "@ladders/client";
import { durationToProto } from "@ladders/contracts";
import { clearProgress, showProgress } from "../progress.js";
import { plural, printNotes } from "../text.js";

const STEPS: Record<string, string> = {
  ledger: "Checking ledger entries",
  games: "Checking games",
  holds: "Waiting for holds",
};

interface AuditOptions {
  /** How long a hold may take to be released. Default: no time. */
  readonly holdWaitMs?: number;
  /** Called before the games are compared. */
  onBooks?(books: proto.AuditLedgerResponse): void;
}

/** Has prize-service recompute the books and compare them with every game, and shows its progress. */
export async function runAudit({ staff }: LaddersClient, { holdWaitMs = 0, onBooks }: AuditOptions = {}) {
  // A stream isn't retried, so a quick call goes first and finds a replica that answers.
  await staff.getStaffMember({});

  let books: proto.AuditLedgerResponse | undefined;
  let step = "";

  try {
    for await (const message of staff.runAudit({ holdWait: durationToProto(holdWaitMs) })) {
      const { progress, findings } = message;
      clearProgress();

      if (message.books) {
        books = message.books;
        onBooks?.(books);
      }
      if (books && findings) return { books, findings };
      if (!progress) continue;

      if (progress.step === "holds" && step !== "holds" && holdWaitMs > 0) noteHolds(progress.total);
      step = progress.step;
      showProgress(STEPS[step] ?? step, progress.done, progress.total);
    }
  } finally {
    clearProgress();
  }
  throw new Error("the audit ended without its findings");
}

function noteHolds(gameCount: number): void {
  printNotes([`looking again at the holds of ${plural(gameCount, "game")}, which may be on their way back`]);
}
