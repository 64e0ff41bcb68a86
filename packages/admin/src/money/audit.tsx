import { countOf } from "@ladders/back-office/counts";
import type { proto } from "@ladders/client/web";
import { formatMoney, PLAY_CURRENCY } from "@ladders/contracts";
import { useState } from "preact/hooks";
import { type Action, ActionForm } from "../components/action-form.js";
import { Card } from "../components/layout.js";
import { type Column, Table } from "../components/table.js";
import { useLongTask } from "../components/use-long-task.js";

interface Outcome {
  readonly books: proto.AuditLedgerResponse;
  readonly findings?: proto.AuditFindings;
}

export function Audit() {
  const task = useLongTask();
  const [outcome, setOutcome] = useState<Outcome>();

  const auditing: Action = {
    run: ({ staff }) =>
      task.run(async (signal, show) => {
        setOutcome(undefined);
        for await (const { progress, books, findings } of staff.runAudit({}, { signal })) {
          if (progress) show(`Checking the ${progress.step}`, progress.done, progress.total);
          if (books) setOutcome({ books });
          if (findings) setOutcome((known) => known && { ...known, findings });
        }
        return undefined;
      }),
  };

  return (
    <Card
      title="Audit"
      intro="Adds the books up again, and compares them with every game. Play goes on meanwhile."
    >
      <ActionForm label="Run the audit" prepare={() => auditing} />
      {task.progress}
      <div class="stack" role="status">
        {outcome && <Report {...outcome} />}
      </div>
    </Card>
  );
}

function Report({ books, findings }: Outcome) {
  const faults = [...books.faults, ...(findings ? describeFindings(findings) : [])];
  const amount = (
    title: string,
    name: keyof proto.CurrencyTotals & `${string}Cents`,
  ): Column<proto.CurrencyTotals> => ({
    title,
    cell: (totals) => formatMoney(totals[name], totals.currency),
    isNumber: true,
  });

  return (
    <>
      {findings && (
        <div class="verdict" data-valid={findings.passed}>
          <strong>{findings.passed ? "The audit found no fault" : "The audit found faults"}</strong>
          <p>It compared {countOf(findings.gameCount, "game")} at tables with the books.</p>
        </div>
      )}
      <p>
        The books {books.balanced ? "balance" : "don't balance"}:{" "}
        {countOf(books.entryCount, "ledger entry", "ledger entries")} in{" "}
        {countOf(books.walletCount, "wallet")}.
      </p>
      {faults.map((fault) => (
        <p key={fault} class="error">
          {fault}
        </p>
      ))}
      <Table
        label="Totals"
        rows={books.totals}
        columns={[
          {
            title: "Currency",
            cell: ({ currency }) => (currency === PLAY_CURRENCY ? "Play money" : currency),
          },
          amount("Paid in cash", "paidCents"),
          amount("Withdrawn", "withdrawnCents"),
          amount("Corrected", "correctedCents"),
          amount("In wallets", "balanceCents"),
        ]}
      />
    </>
  );
}

function describeFindings(findings: proto.AuditFindings): string[] {
  const listed = (words: string, ids: readonly string[]) =>
    ids.length > 0 ? [`${words}: ${ids.join(", ")}`] : [];
  const refused = findings.unpaidGames.filter(({ settlementFailure }) => settlementFailure);
  const waiting = findings.unpaidGames
    .filter(({ settlementFailure }) => !settlementFailure)
    .map(({ id }) => id);

  return [
    ...refused.map(({ id, settlementFailure }) => `Game ${id} hasn't been paid: ${settlementFailure}`),
    ...listed("These games are waiting to be paid", waiting),
    ...listed("Money is still held for these games, which are over", findings.stuckGameIds),
    ...listed("These games paid a prize that the ledger lacks", findings.missingGameIds),
    ...listed("These games have been paid for, and haven't ended", findings.revivedGameIds),
    ...listed("These games are damaged", findings.damagedGameIds),
  ];
}
