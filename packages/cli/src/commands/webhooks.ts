import { kindOf } from "@ladders/back-office/ledger-rows";
import type { LaddersClient, proto } from "@ladders/client";
import { labelMoney } from "@ladders/contracts";
import type { Command } from "commander";
import { entryJson } from "../ledger-entry.js";
import { parseSequence, wholeNumber } from "../options.js";
import { asOperator, OPERATOR_HELP } from "../remote/as-operator.js";
import { addServerOptions, type ClientOptions, readPages, slowCallOptions } from "../remote/server.js";
import { type Column, formatMinute, formatTable, plural } from "../text.js";

const HELP = `${OPERATOR_HELP}

Examples:
  ladders webhooks
  ladders webhooks resend
  ladders webhooks resend 1207 1208`;

const RESEND_TIMEOUT_MS = 600_000;

const COLUMNS: Column<proto.Delivery>[] = [
  { title: "Entry", cell: ({ entry }) => entry?.sequence ?? "", alignRight: true },
  { title: "Time (UTC)", cell: ({ entry }) => formatMinute(entry?.time) },
  { title: "Kind", cell: ({ entry }) => (entry ? kindOf(entry) : "") },
  {
    title: "Change",
    cell: ({ entry }) => (entry ? labelMoney(entry.cents, entry.currency) : ""),
    alignRight: true,
  },
  { title: "Attempts", cell: ({ attempts }) => attempts, alignRight: true },
  {
    title: "Next (UTC)",
    cell: ({ failed, nextAttemptTime }) => (failed ? "failed" : formatMinute(nextAttemptTime)),
  },
  { title: "Last error", cell: ({ lastError }) => lastError },
];

interface WebhooksOptions extends ClientOptions {
  readonly limit: number;
}

export function define(command: Command): void {
  addServerOptions(command, HELP)
    .option("--limit <count>", "how many to show, oldest first", wholeNumber(1, 10_000), 20)
    .option("--json", "print the counts and the deliveries as JSON")
    .action(showDeliveries);

  addServerOptions(command.command("resend"), HELP)
    .description("send entries again now, under their first webhook-id")
    .argument(
      "[entries...]",
      "their numbers in the ledger, delivered or not (default: all that are pending or have failed)",
      (text, earlier: number[] = []) => [...earlier, parseSequence(text)],
    )
    .option("--json", "print the count as JSON")
    // `webhooks` takes the flags that it knows, wherever they stand.
    .action((sequences: number[], _options, self: Command) => resend(sequences, self.optsWithGlobals()));
}

async function showDeliveries(options: WebhooksOptions): Promise<void> {
  const { deliveries, ...counts } = await asOperator(options, (client) =>
    readDeliveries(client, options.limit),
  );

  if (options.json) {
    const json = deliveries.map((delivery) => ({
      ...delivery,
      entry: delivery.entry && entryJson(delivery.entry),
    }));
    return console.log(JSON.stringify({ ...counts, deliveries: json }));
  }

  console.log(describeDeliveries({ deliveries, ...counts }).join("\n"));
}

export function describeDeliveries(report: Omit<proto.ListDeliveriesResponse, "nextPageToken">): string[] {
  const { enabled, pendingCount, failedCount, stopTime, pauseEndTime, deliveries } = report;
  const lines: string[] = [];

  if (stopTime) {
    lines.push(
      `The receiver answered 410 Gone at ${formatMinute(stopTime)} UTC, so nothing is sent until \`ladders webhooks resend\`.`,
    );
  } else if (pauseEndTime) {
    lines.push(`The receiver needs a pause, so nothing is sent until ${formatMinute(pauseEndTime)} UTC.`);
  }

  if (!enabled) lines.push("This server has no webhook. LADDERS_WEBHOOK_URL on prize-service sets one.");
  else if (pendingCount + failedCount === 0) lines.push("No entry is pending or has failed.");
  else
    lines.push(`${pendingCount} pending, ${failedCount} failed. \`ladders webhooks resend\` sends them now.`);

  return deliveries.length > 0 ? [...lines, "", formatTable(COLUMNS, deliveries)] : lines;
}

async function readDeliveries({ webhook }: LaddersClient, limit: number) {
  let counts = {} as Omit<proto.ListDeliveriesResponse, "deliveries" | "nextPageToken">;

  const deliveries = await readPages(
    (page) => webhook.listDeliveries(page),
    ({ deliveries, nextPageToken: _, ...rest }) => {
      counts = rest;
      return deliveries;
    },
    limit,
  );
  return { ...counts, deliveries };
}

async function resend(sequences: number[], options: ClientOptions): Promise<void> {
  const { count } = await asOperator(options, async (client) =>
    client.webhook.resendDeliveries(
      { sequences },
      await slowCallOptions(client.webhook.listDeliveries({ pageSize: 1 }), RESEND_TIMEOUT_MS),
    ),
  );

  console.log(
    options.json ? JSON.stringify({ count }) : `${plural(count, "entry", "entries")} will be sent again.`,
  );
}
