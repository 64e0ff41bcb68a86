import { proto } from "@ladders/client";
import { stringifyProtoJson } from "@ladders/contracts";
import type { ClientCommandOptions } from "../commands/client-command.js";
import { printable } from "../printable.js";
import { asOperator } from "../remote/as-operator.js";

export interface CancelOptions extends ClientCommandOptions {
  readonly reason?: string;
}

export async function cancel(gameId: string, options: CancelOptions): Promise<void> {
  const response = await asOperator(options, ({ game }) =>
    game.cancelGame({ gameId, reason: options.reason }),
  );

  if (options.json) console.log(stringifyProtoJson(proto.CancelGameResponse.toJSON(response)));
  else console.log(printable(`Game ${gameId} is abandoned: ${response.game?.abandonReason}`));
}
