import { abandonCodeOf, currencyOf, practiceCodeOf, proto, stringifyProtoJson } from "@ladders/contracts";
import type { LaddersClient } from "../ladders-client.js";
import type { StreamOptions } from "../resume-stream.js";
import { resolveGame, watchGame } from "../watch-game.js";

const FORMAT = "ladders-game-record";
const VERSION = 3;
const READABLE_VERSIONS = [1, 2, VERSION];

/** All that is needed to check a game with no server. */
export interface GameRecord {
  /** The game after the last of `events`. */
  readonly game: proto.Game;
  readonly events: readonly proto.GameEvent[];
}

/** There is no record to check: the text isn't one, or the game hasn't ended. */
export class RecordError extends Error {
  override readonly name = "RecordError";
}

/** Reads the record of a game that has ended. It doesn't wait for prizes that have yet to be paid. */
export async function fetchRecord(
  client: LaddersClient,
  gameId: string,
  options: StreamOptions = {},
): Promise<GameRecord> {
  const game = await resolveGame(client, gameId, options);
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

/** The record as JSON, with a line for each event. */
export function formatRecord({ game, events }: GameRecord): string {
  const lines = events.map((event) => `    ${stringifyProtoJson(proto.GameEvent.toJSON(event))}`);
  return `{
  "format": "${FORMAT}",
  "version": ${VERSION},
  "game": ${stringifyProtoJson(proto.Game.toJSON(game))},
  "events": [
${lines.join(",\n")}
  ]
}
`;
}

/** Reads a record's form. Whether it tells the truth is for `verifyRecord` to say. */
export function parseRecord(text: string): GameRecord {
  const { format, version, game, events } = parseObject(text);
  if (format !== FORMAT) {
    throw new RecordError(`this isn't a game record: it lacks "format": "${FORMAT}"`);
  }
  if (!READABLE_VERSIONS.some((known) => version === known || version === String(known))) {
    const found = JSON.stringify(version) ?? "missing";
    throw new RecordError(
      `the record's version is ${found}, but this release reads only versions 1 to ${VERSION}`,
    );
  }
  if (!Array.isArray(events)) throw new RecordError('the record must have a list of "events"');

  const record = {
    game: parseMessage(proto.Game, game, "game"),
    events: events.map((event, index) => parseMessage(proto.GameEvent, event, `events[${index}]`)),
  };
  if (Number(version) < 3) {
    addCurrency(record);
    addCodes(record);
  }
  return record;
}

/** Versions 1 and 2 name no currency, so their games have the default one. */
function addCurrency({ game, events }: GameRecord): void {
  const holders = events.flatMap(({ event }): { currency: string }[] => {
    if (event?.$case === "gameCreated") return event.value.game ? [event.value.game] : [];
    return event?.$case === "prizesPaid" ? event.value.payouts : [];
  });

  for (const holder of [game, ...game.payouts, ...holders]) {
    holder.currency = currencyOf({ campaignId: game.campaignId });
  }
}

/** Versions 1 and 2 give their reasons only as sentences. */
function addCodes({ game, events }: GameRecord): void {
  game.practiceCode = practiceCodeOf(game.practiceReason);
  if (game.status === proto.GameStatus.GAME_STATUS_ABANDONED)
    game.abandonCode = abandonCodeOf(game.abandonReason);

  for (const { event } of events) {
    if (event?.$case === "gameAbandoned") event.value.code = abandonCodeOf(event.value.reason);
    if (event?.$case === "gameCreated" && event.value.game)
      event.value.game.practiceCode = practiceCodeOf(event.value.game.practiceReason);
  }
}

function parseObject(text: string): Record<string, unknown> {
  try {
    // Trimming also drops a byte order mark.
    return { ...JSON.parse(text.trim()) };
  } catch (error) {
    throw new RecordError(`this isn't a game record: it isn't valid JSON (${(error as Error).message})`);
  }
}

function parseMessage<Message>(
  type: { fromJSON(json: unknown): Message },
  json: unknown,
  path: string,
): Message {
  if (json?.constructor !== Object) throw new RecordError(`the record's ${path} must be an object`);

  try {
    return type.fromJSON(json);
  } catch (error) {
    throw new RecordError(`the record's ${path} can't be read: ${(error as Error).message}`);
  }
}
