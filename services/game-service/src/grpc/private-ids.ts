// An id that holds an e-mail address is never shown to another player. Such a player gets no seat, but games that were
// stored by earlier releases may have one.
import { gameToProto, type proto } from "@ladders/contracts";
import { type Game, type GameEvent, holdsEmailAddress, MAX_NAME_LENGTH } from "@ladders/rules";
import { type Call, hasRole, RpcError, STAFF } from "@ladders/service-kit";

export function refuseAddress(playerId: string): void {
  if (!holdsEmailAddress(playerId)) return;

  throw new RpcError(
    "NOT_ALLOWED",
    "your player id holds an e-mail address, which the other players would see; whoever runs this server must sign you in " +
      "under another id, with LADDERS_OIDC_ID_CLAIM or the token's sub",
    { metadata: { claim: "sub" } },
  );
}

/** A game as this caller may see it. */
export function showGame(game: Game, call: Call, now: number): proto.Game {
  return hide(privateIdsIn(game, call), gameToProto(game, Math.max(now, game.updatedAt)));
}

/** Maps each id in a game that the caller may not see to its placeholder. */
export function privateIdsIn({ joinedIds, setup }: Game, call: Call): ReadonlyMap<string, string> {
  const ids = hasRole(call, STAFF) ? [] : [...new Set([...(setup.invitedPlayerIds ?? []), ...joinedIds])];

  return new Map(
    ids.flatMap((id, index) =>
      id !== call.callerId && holdsEmailAddress(id) ? [[id, `hidden-${index + 1}`]] : [],
    ),
  );
}

/** A copy of a message with those ids replaced in all its text, since a player's name may be their id too. */
export function hide<Message>(privateIds: ReadonlyMap<string, string>, message: Message): Message {
  if (privateIds.size === 0 || message instanceof Date) return message;
  if (typeof message === "string") return hideInText(privateIds, message) as Message;
  if (Array.isArray(message)) return message.map((item) => hide(privateIds, item)) as Message;
  if (typeof message !== "object" || message === null) return message;

  const fields = Object.entries(message).map(([name, value]) => [name, hide(privateIds, value)]);
  return Object.fromEntries(fields);
}

/**
 * Hides which member of staff cancelled or resolved a game, since their id may be a login name or an e-mail address.
 * Only a game's last event can have such an id.
 */
export function hideStaff(events: readonly GameEvent[]): readonly GameEvent[] {
  const last = events.at(-1);
  const endingWith = (fact: GameEvent["fact"]) => [...events.slice(0, -1), { ...(last as GameEvent), fact }];

  if (last?.fact.type === "gameAbandoned" && last.fact.cancelledBy)
    return endingWith({ ...last.fact, cancelledBy: "staff" });
  if (last?.fact.type === "settlementResolved") return endingWith({ ...last.fact, operatorId: "staff" });
  return events;
}

function hideInText(privateIds: ReadonlyMap<string, string>, text: string): string {
  // The longest go first, since one address can hold another.
  const longestFirst = [...privateIds].sort(([one], [other]) => other.length - one.length);
  return longestFirst.reduce(
    (hidden, [id, standIn]) => hidden.replaceAll(id, standIn).replaceAll(nameFrom(id), standIn),
    text,
  );
}

/** In games of earlier releases, a player whose token had no name was named after their id, like this. */
function nameFrom(id: string): string {
  return [...id.trim()].slice(0, MAX_NAME_LENGTH).join("");
}
