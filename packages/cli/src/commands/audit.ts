import type { Command } from "commander";
import { addClientCommand, type ClientCommandOptions, OPERATOR_HELP } from "./client-command.js";

const HELP = `${OPERATOR_HELP}
Exits with 1 if the books don't balance, or if prize-service has refused to pay a game.

Examples:
  ladders audit
  ladders audit --json`;

export function addAuditCommand(program: Command): void {
  addClientCommand(program, "audit", "recompute the books, and list finished games that are unpaid", HELP)
    .option("--json", "print the totals, the faults and the unpaid games as JSON")
    .action(async (options: ClientCommandOptions) => {
      const { audit } = await import("../operator/audit.js");
      await audit(options);
    });
}
