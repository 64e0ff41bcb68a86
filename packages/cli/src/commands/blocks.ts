import type { proto } from "@ladders/client";
import type { Command } from "commander";
import { asOperator, OPERATOR_HELP } from "../remote/as-operator.js";
import { addServerOptions, type ClientOptions, readPages } from "../remote/server.js";
import { type Column, formatMinute, formatTable, listed } from "../text.js";

const HELP = `${OPERATOR_HELP}

Example:
  ladders blocks`;

const COLUMNS: Column<proto.Block>[] = [
  { title: "Id", cell: ({ playerId }) => playerId },
  {
    title: "As",
    cell: ({ asPlayer, asStaff }) => listed([asPlayer ? ["player"] : [], asStaff ? ["staff"] : []].flat()),
  },
  { title: "Since (UTC)", cell: ({ time }) => formatMinute(time) },
  { title: "By", cell: ({ actorId }) => actorId },
  { title: "Reason", cell: ({ reason }) => reason },
];

export function define(command: Command): void {
  addServerOptions(command, HELP).option("--json", "print the blocks as JSON").action(listBlocks);
}

async function listBlocks(options: ClientOptions): Promise<void> {
  const blocks = await asOperator(options, ({ staff }) =>
    readPages(
      (page) => staff.listBlocks(page),
      (page) => page.blocks,
    ),
  );

  if (options.json) console.log(JSON.stringify({ blocks }));
  else console.log(blocks.length > 0 ? formatTable(COLUMNS, blocks) : "Nobody is blocked.");
}
