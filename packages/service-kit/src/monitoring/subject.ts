import { MAX_ID_LENGTH } from "../grpc/request-fields.js";
import type { Attributes } from "../tracing/spans.js";

/** What a log line or a span is about. The lists are for a call that serves many games at once. */
export interface Subject {
  readonly gameId?: string | undefined;
  readonly playerId?: string | undefined;
  readonly campaignId?: string | undefined;
  readonly gameIds?: string[] | undefined;
  readonly campaignIds?: string[] | undefined;
}

/** The fields in which the protos' requests and responses name a game, a player or a campaign. */
interface Message extends Subject {
  readonly game?: Subject & { readonly id: string };
  readonly player?: { readonly id: string };
  readonly campaign?: { readonly id: string };
  readonly action?: { readonly value: Subject };
  readonly seats?: readonly Subject[];
  readonly games?: readonly Subject[];
}

const MAX_LISTED_IDS = 200;

/** The start of a JWT, which somebody may send in place of an id. */
const TOKEN = /eyJ[\w-]+\./;

/** Reads the ids in a call's messages, and nothing else of them. Either message may be missing. */
export function subjectOf(request: unknown, response: unknown): Subject {
  const messages = [request ?? {}, response ?? {}] as [Message, Message];
  const first = (read: (message: Message) => string | undefined) => messages.map(read).find(isId);

  const batch = messages[0].seats ?? messages[0].games;
  const all = (field: "gameId" | "campaignId") =>
    batch && [...new Set(batch.slice(0, MAX_LISTED_IDS).map((item) => item[field]))].filter(isId);

  return {
    gameId: first(({ gameId, game, action }) => gameId || game?.id || action?.value.gameId),
    playerId: first(({ playerId, player }) => playerId || player?.id),
    campaignId: first(({ campaignId, campaign, game }) => campaignId || campaign?.id || game?.campaignId),
    gameIds: all("gameId"),
    campaignIds: all("campaignId"),
  };
}

export function subjectAttributes(subject: Subject): Attributes {
  return {
    "ladders.game_id": subject.gameId,
    "ladders.player_id": subject.playerId,
    "ladders.campaign_id": subject.campaignId,
    "ladders.game_ids": subject.gameIds,
    "ladders.campaign_ids": subject.campaignIds,
  };
}

function isId(text: string | undefined): text is string {
  return text !== undefined && text !== "" && text.length <= MAX_ID_LENGTH && !TOKEN.test(text);
}
