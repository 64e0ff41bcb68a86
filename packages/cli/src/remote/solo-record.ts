// Solo games, as `ladders verify` finds and describes them.
import { proto, type Verdict } from "@ladders/client";
import { plural } from "../text.js";
import { UsageError } from "../usage-error.js";
import { asOperator } from "./as-operator.js";
import type { ServerOptions } from "./server.js";

const GAME_ID = /^solo:([a-z\d-]+):(\d{1,9})(?::([\da-f]+))?$/;

export function isSoloGameId(text: string): boolean {
  return text.startsWith("solo:");
}

/** With no player, it is one of the token's own. */
export async function downloadSoloGame(
  gameId: string,
  playerId: string | undefined,
  options: ServerOptions,
): Promise<proto.SoloGame> {
  const [, campaignId, digits, commitmentStart = ""] = GAME_ID.exec(gameId) ?? [];
  const number = Number(digits);
  if (!number) throw new UsageError("a solo game is named solo:CAMPAIGN:NUMBER, such as solo:spring:3");

  const { games } = await asOperator(options, ({ campaign }) =>
    campaign.listSoloGames({ campaignId, playerId, number }),
  );
  const game = games.find(
    ({ diceCommitment }) => !diceCommitment || diceCommitment.startsWith(commitmentStart),
  );
  if (game) return game;
  throw new Error(`${playerId ?? "the token's owner"} has no game ${gameId}; say whose it is with --player`);
}

/** The games in a saved answer of ListSoloGames, or one of them alone. Undefined for any other text. */
export function parseSoloGames(text: string): proto.SoloGame[] | undefined {
  try {
    const json = JSON.parse(text);
    const games = json.games ?? [json.game ?? json];
    return games.every((game: object) => "number" in game) ? games.map(proto.SoloGame.fromJSON) : undefined;
  } catch {
    return undefined;
  }
}

export function describeSoloVerdict(game: proto.SoloGame, verdict: Verdict): string[] {
  const name = `Solo game ${game.number} of ${game.playerId}`;
  if (!verdict.valid) return [`${name} is WRONG (${verdict.fault.check}).`, verdict.fault.message];

  return [
    `${name} checks out.`,
    `  Seed     matches the commitment ${game.diceCommitment}`,
    `  Dice     follow from the seed in ${plural(verdict.fairMoves, "move")}`,
    `  Prize    ${game.prizeId || "none"}`,
    ...verdict.caveats,
  ];
}
