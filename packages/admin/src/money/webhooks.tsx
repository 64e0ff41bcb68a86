import { countOf, formatCount } from "@ladders/back-office/counts";
import { describeEntry } from "@ladders/back-office/history-text";
import type { proto } from "@ladders/client/web";
import { ErrorMessage } from "@ladders/web/components/error-message.tsx";
import { useRead } from "../calls.js";
import { type Action, ActionForm } from "../components/action-form.js";
import { Badge, Card } from "../components/layout.js";
import { Table } from "../components/table.js";
import { formatMoment } from "../formats.js";
import { linkTo } from "../navigation.js";

const SHOWN = 100;
const RESEND_TIMEOUT_MS = 600_000;

export function Webhooks() {
  const { value, error, reload } = useRead(({ webhook }) => webhook.listDeliveries({ pageSize: SHOWN }), {
    isLive: true,
  });
  const total = value ? value.pendingCount + value.failedCount : 0;

  return (
    <Card title="Undelivered webhooks" intro={value && describeState(value)}>
      <ErrorMessage error={error} />
      {value?.enabled && (total > 0 || value.stopTime) && (
        <ActionForm label="Resend all" prepare={() => resending([], total)} onDone={reload} />
      )}
      <Table
        label="Undelivered webhooks"
        rows={value?.deliveries}
        keyOf={({ webhookId }) => webhookId}
        empty="Nothing is waiting."
        columns={[
          { title: "Ledger entry", cell: ({ entry }) => entry && <Entry entry={entry} /> },
          { title: "State", cell: (delivery) => <Attempts delivery={delivery} /> },
          Boolean(value?.enabled) && {
            title: "Action",
            cell: ({ entry }) =>
              entry && (
                <ActionForm
                  label="Resend"
                  look="text-button"
                  prepare={() => resending([entry.sequence], 1)}
                  onDone={reload}
                />
              ),
          },
        ]}
      />
      {value?.nextPageToken && <p class="hint">These are the oldest {value.deliveries.length}.</p>}
    </Card>
  );
}

function describeState(state: proto.ListDeliveriesResponse): string {
  const { enabled, pendingCount, failedCount, stopTime, pauseEndTime } = state;
  if (!enabled) return "This server has no webhook.";

  const counts = `${formatCount(pendingCount)} waiting, and ${formatCount(failedCount)} failed.`;
  if (stopTime)
    return `${counts} Your shop asked for a stop on ${formatMoment(stopTime)}. Resending ends it.`;
  return pauseEndTime ? `${counts} Sending is paused until ${formatMoment(pauseEndTime)}.` : counts;
}

function Entry({ entry }: { entry: proto.LedgerEntry }) {
  return (
    <>
      {describeEntry(entry)} for <a href={linkTo("money", entry.playerId)}>{entry.playerId}</a>
      <p class="hint">
        Number {entry.sequence} · {formatMoment(entry.time)}
      </p>
    </>
  );
}

function Attempts({
  delivery: { failed, attempts, lastError, nextAttemptTime },
}: {
  delivery: proto.Delivery;
}) {
  return (
    <>
      {failed ? <Badge tone="bad">Failed</Badge> : `Next attempt on ${formatMoment(nextAttemptTime)}`}
      {attempts > 0 && (
        <p class="hint">
          {countOf(attempts, "attempt")}: {lastError}
        </p>
      )}
    </>
  );
}

function resending(sequences: number[], count: number): Action {
  return {
    question: `Send ${countOf(count, "ledger entry", "ledger entries")} again?`,
    consequence: "Each goes under its first webhook id, by which your shop knows one that it has had before.",
    async run({ webhook }) {
      const response = await webhook.resendDeliveries({ sequences }, { timeoutMs: RESEND_TIMEOUT_MS });
      return `${countOf(response.count, "ledger entry", "ledger entries")} will be sent now.`;
    },
  };
}
