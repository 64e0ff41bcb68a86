// The commands that give a customer entries, and take them back.
import type { proto } from "@ladders/client";
import type { Command } from "commander";
import { parseId, wholeNumber } from "../../options.js";
import { asOperator, OPERATOR_HELP } from "../../remote/as-operator.js";
import { addServerOptions, type ClientOptions } from "../../remote/server.js";
import { plural, printable } from "../../text.js";

const GRANT_HELP = `${OPERATOR_HELP}

The same request id again grants nothing more.

Example:
  ladders campaign grant spring user-1042 --count 2 --request-id receipt-88317`;

interface GrantOptions extends ClientOptions {
  readonly count: number;
  readonly requestId: string;
}

export function addGrantAndRevoke(campaign: Command): void {
  addServerOptions(campaign.command("grant"), GRANT_HELP)
    .description("give a customer entries to a campaign that has granted_entries")
    .argument("<id>")
    .argument("<player>", "the customer's id", parseId)
    .option("--count <entries>", "how many", wholeNumber(1, 10_000), 1)
    .requiredOption("--request-id <id>", "names this grant, such as a receipt's number", parseId)
    .option("--json", "print the grant as JSON")
    .action(async (campaignId: string, playerId: string, options: GrantOptions) => {
      const { count, requestId } = options;
      const request = { campaignId, playerId, count, requestId };
      print(await asOperator(options, (client) => client.campaign.grantEntries(request)), options);
    });

  addServerOptions(campaign.command("revoke"), OPERATOR_HELP)
    .description("take back the unused entries of a grant, as for a refund")
    .argument("<id>")
    .requiredOption("--request-id <id>", "that of the grant", parseId)
    .option("--json", "print the grant as JSON")
    .action(async (campaignId: string, options: Omit<GrantOptions, "count">) => {
      const request = { campaignId, requestId: options.requestId };
      print(await asOperator(options, (client) => client.campaign.revokeGrant(request)), options);
    });
}

function print({ grant, entriesLeft }: proto.GrantEntriesResponse, { json }: ClientOptions): void {
  if (!grant) throw new Error("the server answered without a grant");

  const { requestId, playerId, count, revokedCount, revokeTime } = grant;
  const revoked = revokeTime ? ` It is revoked, which took back ${revokedCount}.` : "";
  const text = `Grant ${requestId} gave ${playerId} ${plural(count, "entry", "entries")}.${revoked} They have ${entriesLeft} unused in all.`;
  console.log(json ? JSON.stringify({ grant, entriesLeft }) : printable(text));
}
