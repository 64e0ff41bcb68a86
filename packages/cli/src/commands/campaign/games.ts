import { proto } from "@ladders/client";
import type { Command } from "commander";
import { parseId } from "../../options.js";
import { asOperator, OPERATOR_HELP } from "../../remote/as-operator.js";
import { addServerOptions, type ClientOptions, readPages } from "../../remote/server.js";
import { checkKnown } from "../../remote/unknown-id.js";
import { type Column, formatMinute, formatTable } from "../../text.js";

const HELP = `${OPERATOR_HELP}

Examples:
  ladders campaign games spring user-1042
  ladders campaign games spring user-1042 --json | ladders verify -`;

const COLUMNS: Column<proto.SoloGame>[] = [
  { title: "Game", cell: ({ number }) => number, alignRight: true },
  { title: "Time (UTC)", cell: ({ time }) => formatMinute(time) },
  { title: "Prize", cell: ({ prizeId }) => prizeId || "none" },
  { title: "Code", cell: ({ code }) => code },
  { title: "Cells", cell: cellsOf },
];

export function addGames(campaign: Command): void {
  addServerOptions(campaign.command("games"), HELP)
    .description("list a customer's solo games, with their prizes and codes")
    .argument("<id>")
    .argument("<player>", "the customer's id", parseId)
    .option("--json", "print the games as JSON, which `ladders verify` can check")
    .action(listGames);
}

async function listGames(campaignId: string, playerId: string, options: ClientOptions): Promise<void> {
  const games = await asOperator(options, async (client) => {
    const found = await readPages(
      (page) => client.campaign.listSoloGames({ ...page, campaignId, playerId }),
      (page) => page.games,
    );
    if (found.length === 0 && !options.json) await checkKnown(client, playerId);
    return found;
  });

  if (options.json) console.log(JSON.stringify({ games: games.map(proto.SoloGame.toJSON) }));
  else if (games.length > 0) console.log(formatTable(COLUMNS, games));
  else console.log("This customer has played no solo game in this campaign.");
}

function cellsOf({ fromCell, moves }: proto.SoloGame): string {
  return moves.length > 0
    ? [fromCell, ...moves.map(({ toCell }) => toCell)].join(" > ")
    : "lost in a restore";
}
