import { proto } from "@ladders/client";
import { stringifyProtoJson } from "@ladders/contracts";
import type { Command } from "commander";
import { asOperator, OPERATOR_HELP } from "../remote/as-operator.js";
import { addServerOptions, type ClientOptions } from "../remote/server.js";
import { printable } from "../text.js";

const HELP = `${OPERATOR_HELP}
It moves no money, so first pay each winner with \`ladders wallet correct\`.

Example:
  ladders resolve GAME --note "Paid by a correction"`;

interface ResolveOptions extends ClientOptions {
  readonly note?: string;
}

export function define(command: Command): void {
  addServerOptions(command, HELP)
    .argument("<game>")
    .option("--note <text>", "how it was made good, for the game's public log")
    .option("--json", "print the game as JSON")
    .action(resolve);
}

async function resolve(gameId: string, options: ResolveOptions): Promise<void> {
  const response = await asOperator(options, ({ game }) =>
    game.resolveSettlement({ gameId, note: options.note }),
  );

  if (options.json) console.log(stringifyProtoJson(proto.ResolveSettlementResponse.toJSON(response)));
  else console.log(printable(`Game ${gameId} is no longer unpaid: ${response.game?.settlementResolution}`));
}
