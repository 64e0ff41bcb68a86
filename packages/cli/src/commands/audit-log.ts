import { changesOf } from "@ladders/back-office/audit-changes";
import type { proto } from "@ladders/client";
import type { Command } from "commander";
import { parseId, wholeNumber } from "../options.js";
import { asOperator, OPERATOR_HELP } from "../remote/as-operator.js";
import { addServerOptions, type ClientOptions, readPages } from "../remote/server.js";
import { formatMinute, printable, printLines } from "../text.js";

const HELP = `${OPERATOR_HELP}

Examples:
  ladders audit-log --campaign spring --skip-grants
  ladders audit-log --actor maria --limit 100 --json`;

interface AuditLogOptions extends ClientOptions {
  readonly actor?: string;
  readonly campaign?: string;
  readonly player?: string;
  readonly skipGrants?: boolean;
  readonly limit: number;
}

export function define(command: Command): void {
  addServerOptions(command, HELP)
    .option("--actor <id>", "only this member of staff's changes", parseId)
    .option("--campaign <id>", "only those that concern this campaign", parseId)
    .option("--player <id>", "only those that concern this player", parseId)
    .option("--skip-grants", "leave out grants, which a shop may make for every purchase")
    .option("--limit <count>", "how many to show", wholeNumber(1, 1_000_000), 20)
    .option("--json", "print the records as JSON")
    .action(listRecords);
}

async function listRecords(options: AuditLogOptions): Promise<void> {
  const { actor: actorId, campaign: campaignId, player: playerId, skipGrants } = options;
  const records = await asOperator(options, ({ staff }) =>
    readPages(
      (page) => staff.listAuditRecords({ ...page, actorId, campaignId, playerId, skipGrants }),
      (page) => page.records,
      options.limit,
    ),
  );

  if (options.json) console.log(JSON.stringify({ records }));
  else printLines(records.length > 0 ? records.flatMap(describeRecord).map(printable) : ["No such records."]);
}

function describeRecord(record: proto.AuditRecord): string[] {
  const { time, actorId, actorRole, action, campaignId, playerId, gameId } = record;
  const subjects = Object.entries({ campaign: campaignId, player: playerId, game: gameId })
    .filter(([, id]) => id)
    .map(([kind, id]) => `, ${kind} ${id}`);

  const changes = changesOf(record).map(
    ({ name, before, after = "none" }) => `  ${name}: ${before === undefined ? "" : `${before} -> `}${after}`,
  );
  return [`${formatMinute(time)} UTC  ${actorId} (${actorRole})  ${action}${subjects.join("")}`, ...changes];
}
