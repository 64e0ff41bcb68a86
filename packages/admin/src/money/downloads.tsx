import { countOf } from "@ladders/back-office/counts";
import { checkZone, readTime } from "@ladders/back-office/local-time";
import { InputError } from "@ladders/board-input";
import type { proto } from "@ladders/client/web";
import { type Action, ActionForm, type FormFields } from "../components/action-form.js";
import { Field, Menu, ZONES } from "../components/fields.js";
import { Card } from "../components/layout.js";
import { useLongTask } from "../components/use-long-task.js";
import { exportLedger } from "./export-ledger.js";

/** The browser reads the file after the click has returned. */
const KEEP_FILE_MS = 60_000;

const FORMATS = [
  ["spreadsheet", "A spreadsheet"],
  ["program", "A program"],
] as const;

export function Downloads({ campaigns }: { campaigns: readonly proto.Campaign[] }) {
  const task = useLongTask();
  const winners = campaigns.map(({ id, title }) => [id, `The winners of ${title || id}`] as const);

  function prepare({ text }: FormFields): Action {
    const [campaignId, from, to] = [text("campaign"), text("from"), text("to")];
    const ownZone = campaigns.find(({ id }) => id === campaignId)?.timeZone ?? "UTC";
    const zone = text("zone") ? checkZone("The time zone", text("zone")) : ownZone;
    if (from && to && to < from) throw new InputError("the last day must not be before the first");

    const range = {
      campaignId,
      startTime: from ? readTime(from, { field: "The first day", zone, edge: "start" }).time : undefined,
      endTime: to ? readTime(to, { field: "The last day", zone, edge: "end" }).time : undefined,
    };
    const isForSpreadsheet = text("format") === "spreadsheet";
    const name = [campaignId ? `winners-${campaignId}` : "ledger", from && `from-${from}`, to && `to-${to}`];

    return {
      run: (client) =>
        task.run(async (signal, show) => {
          const onProgress = (done: number, total: number) => show("Reading the ledger", done, total);
          const { file, count } = await exportLedger(client, { range, isForSpreadsheet, signal, onProgress });
          save(file, `${name.filter(Boolean).join("-")}.csv`);
          return `Downloaded ${countOf(count, "ledger entry", "ledger entries")}.`;
        }),
    };
  }

  return (
    <Card
      title="Downloads"
      intro="Leave the days empty for all of them. Days are in the campaign's time zone, or else in UTC. The times in the file are in UTC."
    >
      <ActionForm label="Download" look="button gold" prepare={prepare}>
        <Menu label="What" name="campaign" options={[["", "The whole ledger"], ...winners]} />
        <Field label="First day" name="from" type="date" />
        <Field label="Last day" name="to" type="date" />
        <Field label="Time zone of the days" name="zone" placeholder="Automatic" suggestions={ZONES} />
        <Menu label="A CSV file for" name="format" options={FORMATS} />
      </ActionForm>
      {task.progress}
    </Card>
  );
}

function save(file: Blob, name: string): void {
  const href = URL.createObjectURL(file);
  Object.assign(document.createElement("a"), { href, download: name }).click();
  setTimeout(() => URL.revokeObjectURL(href), KEEP_FILE_MS);
}
