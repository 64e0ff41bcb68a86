import { proto } from "@ladders/client";
import { stringifyProtoJson } from "@ladders/contracts";
import type { Command } from "commander";
import { asOperator, OPERATOR_HELP } from "../remote/as-operator.js";
import { addServerOptions, type ClientOptions } from "../remote/server.js";
import { printable } from "../text.js";

const HELP = `${OPERATOR_HELP}

Example:
  ladders cancel GAME --reason "The promotion has closed"`;

interface CancelOptions extends ClientOptions {
  readonly reason?: string;
}

export function define(command: Command): void {
  addServerOptions(command, HELP)
    .argument("<game>")
    .option("--reason <text>", "why, for the game's public log")
    .option("--json", "print the abandoned game as JSON")
    .action(cancel);
}

async function cancel(gameId: string, options: CancelOptions): Promise<void> {
  const response = await asOperator(options, ({ game }) =>
    game.cancelGame({ gameId, reason: options.reason }),
  );

  if (options.json) console.log(stringifyProtoJson(proto.CancelGameResponse.toJSON(response)));
  else console.log(printable(`Game ${gameId} is abandoned: ${response.game?.abandonReason}`));
}
