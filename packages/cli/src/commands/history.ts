import { DELIVERIES, describeEvent } from "@ladders/back-office/history-text";
import { proto } from "@ladders/client";
import { labelMoney, stringifyProtoJson } from "@ladders/contracts";
import type { Command } from "commander";
import { parseId, wholeNumber } from "../options.js";
import { asOperator, OPERATOR_HELP } from "../remote/as-operator.js";
import { addServerOptions, type ClientOptions } from "../remote/server.js";
import { unknownIdError } from "../remote/unknown-id.js";
import { type Column, formatFacts, formatMinute, formatTable, printLines, printNotes } from "../text.js";

const HELP = `${OPERATOR_HELP}
It exits with 1 if nothing is known of the id.

Example:
  ladders history user-1042`;

const COLUMNS: Column<proto.HistoryEvent>[] = [
  { title: "Time (UTC)", cell: ({ time }) => formatMinute(time) },
  { title: "Campaign", cell: ({ campaignId }) => campaignId },
  {
    title: "Event",
    cell: (event) => [...describeEvent(event), DELIVERIES[event.deliveryState] ?? []].flat().join("; "),
  },
];

interface HistoryOptions extends ClientOptions {
  readonly limit: number;
}

export function define(command: Command): void {
  addServerOptions(command, HELP)
    .argument("<player>", "the customer's id", parseId)
    .option("--limit <count>", "how many of the latest events to show", wholeNumber(1, 2000), 200)
    .option("--json", "print the history as JSON")
    .action(showHistory);
}

async function showHistory(playerId: string, options: HistoryOptions): Promise<void> {
  const { limit, json } = options;
  const history = await asOperator(options, ({ staff }) => staff.getPlayerHistory({ playerId, limit }));
  const { known, events, truncated, tableGamesMissing } = history;

  if (tableGamesMissing) printNotes(["game-service didn't answer, so the games at tables are left out"]);
  if (truncated) printNotes([`only the latest ${limit} events are shown; --limit shows more`]);
  if (!known) throw unknownIdError(playerId);

  if (json) return console.log(stringifyProtoJson(proto.GetPlayerHistoryResponse.toJSON(history)));
  printLines(formatFacts(factsOf(playerId, history)));
  if (events.length > 0) console.log(`\n${formatTable(COLUMNS, events)}`);
}

function factsOf(playerId: string, { name, erased, wallets, block }: proto.GetPlayerHistoryResponse) {
  const balances = wallets.map(({ balanceCents, currency }) => labelMoney(balanceCents, currency));

  return {
    Id: playerId,
    Name: erased ? "erased" : name || "none",
    Balance: balances.join(", ") || "no wallet",
    ...(block && {
      Blocked: `${formatMinute(block.time)} UTC, by ${block.actorId}${block.reason && `: ${block.reason}`}`,
    }),
  };
}
