import { labelMoney } from "@ladders/contracts";
import type { Command } from "commander";
import { readEntryFiles } from "../recovery/entry-files.js";
import { type Recovery, recover } from "../recovery/recover.js";
import { asOperator, OPERATOR_HELP } from "../remote/as-operator.js";
import { addServerOptions, type ClientOptions } from "../remote/server.js";
import { formatSection, plural, printable, printLines } from "../text.js";

const HELP = `${OPERATOR_HELP}
Run it after Redis has lost writes, and before players come back. It pauses every campaign, draws new
seeds for solo games, voids every game that hasn't ended, pays what finished games are owed, and enters again
what the files have and the ledger lacks. It is safe to repeat. It exits with 1 if something is left that it couldn't put right.

Examples:
  ladders recover
  ladders recover ledger.jsonl webhooks/*.json`;

const UNKNOWN = [
  "Prizes, withdrawals and corrections that are in no file and no stored game. Run this again if you find more.",
  "Entries that players used since the backup. They can use those again, and a piece that keeps its place is back where the backup has it.",
  "Voucher codes that were won since the backup and are in no file. They are in stock again, and can go to a second winner. To rule that out, give the prize a new id and load new codes.",
  "Codes that were loaded, and grants that were made or revoked, since the backup. Repeating them all is safe.",
  "Changes to campaigns' terms since the backup, such as a lower budget, an earlier end or a pause.",
  "Campaigns that were created since the backup and have no ledger entry in any file. Create them again.",
  "Who was blocked or unblocked since the backup. Do that again.",
  "Erasures since the backup. Run `ladders erase` again for each.",
];

export function define(command: Command): void {
  addServerOptions(command, HELP)
    .argument("[files...]", "exports of `ladders ledger --json`, or saved webhook bodies; - is stdin")
    .option("--json", "print what was done, and what can't be known, as JSON")
    .action(run);
}

async function run(files: string[], options: ClientOptions): Promise<void> {
  // A file that can't be read stops the command before anything has changed.
  const entries = await readEntryFiles(files);
  const recovery = await asOperator(options, (client) => recover(client, entries));

  const problems = describeProblems(recovery);
  if (problems.length > 0) process.exitCode = 1;
  if (options.json) return console.log(JSON.stringify({ ...recovery, unknown: UNKNOWN }));

  const lines = [
    ...describeWork(recovery, files.length > 0),
    ...problems,
    ...formatSection(
      "This command can't know:",
      UNKNOWN.map((line) => `- ${line}`),
    ),
    "Check each campaign's terms, and then open it with `ladders campaign resume ID`.",
  ];
  printLines(lines.map(printable));
}

function describeWork(recovery: Recovery, hasFiles: boolean): string[] {
  const { pausedCampaignIds, voidedGameIds, paidGameIds, restoredCount, knownCount, missingCount } = recovery;
  const entries = (count: number) => plural(count, "entry", "entries");

  const gap = `The files' numbers show ${entries(missingCount)} that neither they nor the ledger have.`;
  return [
    `Paused ${plural(pausedCampaignIds.length, "campaign")}, voided ${plural(voidedGameIds.length, "unfinished game")}, and paid ${plural(paidGameIds.length, "finished game")}.`,
    hasFiles
      ? `Entered ${entries(restoredCount)} again. The ledger had ${knownCount} already.`
      : "No file was given, so no lost entry was entered again.",
    ...(missingCount > 0 ? [`${gap} Webhooks leave out play money, which may be why.`] : []),
    ...formatSection(
      "These campaigns were lost too. They are back with their prizes, but you must set their terms again:",
      recovery.createdCampaignIds,
    ),
    ...formatSection(
      "The budgets of these campaigns were raised to cover what they had paid:",
      recovery.raisedCampaignIds,
    ),
    ...formatSection(
      "The files show that these players were erased, so erase them again:",
      recovery.erasedPlayerIds,
    ),
  ];
}

function describeProblems(recovery: Recovery): string[] {
  return [
    ...formatSection(
      "These games CAN'T BE PAID:",
      recovery.unpaidGames.map(({ gameId, reason }) => `${gameId}  ${reason}`),
    ),
    ...formatSection(
      "These games are DAMAGED; set each aside with `ladders cancel GAME`:",
      recovery.damagedGameIds,
    ),
    ...formatSection(
      "The files have OTHER AMOUNTS, players or kinds for these entries of the ledger, which stand:",
      recovery.differingSequences.map(String),
    ),
    ...formatSection(
      "These wallets are now OVERDRAWN, perhaps because a prize is in no file:",
      recovery.overdrawnWallets.map(
        ({ playerId, currency, balanceCents }) => `${playerId}  ${labelMoney(balanceCents, currency)}`,
      ),
    ),
    ...formatSection("The books DON'T balance:", recovery.faults),
  ];
}
