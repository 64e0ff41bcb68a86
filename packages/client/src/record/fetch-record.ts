import type { proto } from "@ladders/contracts";
import type { LaddersClient } from "../ladders-client.js";
import type { StreamOptions } from "../resume-stream.js";
import { startingPoint, watchGame } from "../watch-game.js";
import { type GameRecord, RecordError } from "./game-record.js";

/** Reads the record of a game that has ended. It doesn't wait for prizes that have yet to be paid. */
export async function fetchRecord(
  client: LaddersClient,
  gameId: string,
  options: StreamOptions = {},
): Promise<GameRecord> {
  const game = await startingPoint(client, gameId, options);
  if (game.diceSeed === "") {
    throw new RecordError(
      `game ${gameId} hasn't ended, so its dice seed is still secret; try again afterwards`,
    );
  }

  const events: proto.GameEvent[] = [];
  for await (const event of watchGame(client, gameId, options)) {
    events.push(event);
    if (event.sequence === game.sequence) break;
  }
  return { game, events };
}
