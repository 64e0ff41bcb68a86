import { LaddersError, proto } from "@ladders/client";
import { stringifyProtoJson } from "@ladders/contracts";
import type { Command } from "commander";
import { asOperator, OPERATOR_HELP } from "../remote/as-operator.js";
import { addServerOptions, type ClientOptions } from "../remote/server.js";
import { surveyGames } from "../remote/survey-games.js";
import { plural, printable, printNotes } from "../text.js";
import { UsageError } from "../usage-error.js";

const HELP = `
A game in which a person's piece is home finishes and pays. Any other is abandoned.
${OPERATOR_HELP}

Examples:
  ladders cancel GAME --reason "The campaign has closed"
  ladders cancel GAME --void-prizes --reason "Two seats were one person"
  ladders cancel --all --reason "The shop has closed"`;

interface CancelOptions extends ClientOptions {
  readonly reason?: string;
  readonly all?: boolean;
  readonly voidPrizes?: boolean;
}

export function define(command: Command): void {
  addServerOptions(command, HELP)
    .argument("[game]")
    .option("--all", "every game that hasn't ended, unlisted ones too")
    .option("--reason <text>", "why, for the game's public log")
    .option("--void-prizes", "pay nothing, even to a player whose piece is home")
    .option("--json", "print the ended game as JSON")
    .action((gameId: string | undefined, options: CancelOptions) => {
      if ((gameId === undefined) === !options.all) throw new UsageError("give either a game's id or --all");
      return gameId === undefined ? cancelAll(options) : cancel(gameId, options);
    });
}

async function cancel(gameId: string, options: CancelOptions): Promise<void> {
  const { reason, voidPrizes } = options;
  const response = await asOperator(options, ({ game }) => game.cancelGame({ gameId, reason, voidPrizes }));

  if (options.json) console.log(stringifyProtoJson(proto.CancelGameResponse.toJSON(response)));
  else console.log(printable(`Game ${gameId} ${describeEnding(response.game)}`));
}

function describeEnding(game: proto.Game | undefined): string {
  return game?.status === proto.GameStatus.GAME_STATUS_FINISHED
    ? "has finished, since a piece was home. Its win stands."
    : `is abandoned: ${game?.abandonReason}`;
}

async function cancelAll(options: CancelOptions): Promise<void> {
  const { reason, voidPrizes } = options;
  const gameIds: string[] = [];
  const finishedGameIds: string[] = [];

  const damagedGameIds = await asOperator(options, async (client) => {
    const { liveIds, damagedIds } = await surveyGames(client);
    for (const gameId of liveIds) {
      try {
        const { game } = await client.game.cancelGame({ gameId, reason, voidPrizes });
        (game?.status === proto.GameStatus.GAME_STATUS_FINISHED ? finishedGameIds : gameIds).push(gameId);
      } catch (error) {
        const hasFinished = error instanceof LaddersError && error.reason === "GAME_OVER";
        if (!hasFinished) throw error;
      }
    }
    return damagedIds;
  });

  console.log(
    options.json
      ? JSON.stringify({ gameIds, finishedGameIds, damagedGameIds })
      : `${plural(gameIds.length, "game is", "games are")} abandoned.`,
  );
  printNotes(finishedGameIds.map((gameId) => `game ${gameId} has finished, since a piece was home`));
  printNotes(
    damagedGameIds.map(
      (gameId) =>
        `game ${gameId} is damaged, and was passed over; \`ladders cancel ${gameId}\` sets it aside`,
    ),
  );
}
