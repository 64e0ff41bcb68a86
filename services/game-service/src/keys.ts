import { keyPart } from "@ladders/service-kit";

/** Every key of game-service. A game's keys share a hash tag, so a cluster keeps them on one node. */
export const keys = {
  /** Hash: the format version, the dice's secrets and a checkpoint. An archived game has none. */
  head: (gameId: string) => `ladders:game:{${keyPart(gameId)}}`,
  /**
   * List: the game's events in order, or its archive as the only entry. New events are announced on the channel of this
   * name.
   */
  log: (gameId: string) => `ladders:game:{${keyPart(gameId)}}:log`,
  /** Sorted sets of list entries, in lexical order. */
  list: (name: string) => `ladders:games:${name}`,
  campaignList: (campaignId: string) => `ladders:campaign:${campaignId}:games`,
  playerList: (playerId: string) => `ladders:player:${keyPart(playerId)}:games`,
  /** Sorted sets of timer ids, by when they are due. */
  timers: (kind: string) => `ladders:alarms:${kind}`,
  /** Strings that each name a game. */
  request: (callerId: string, requestId: string) =>
    `ladders:request:${keyPart(callerId)}:${keyPart(requestId)}`,
  openQuickGame: (campaignId: string) => `ladders:quick${campaignId && `:${campaignId}`}`,
  quickGameOf: (playerId: string, campaignId: string) =>
    `ladders:player:${keyPart(playerId)}:quick${campaignId && `:${campaignId}`}`,
  rematchOf: (gameId: string) => `ladders:rematch:${keyPart(gameId)}`,
  /** Sorted set of the seats in quick lobbies that have a lease, by when it runs out. */
  seatLeases: "ladders:seat-leases",
  /** String: the format that the lists and timers have been migrated to. */
  indexFormat: "ladders:index-format",
  /** String: a lock that a replica takes to store a game. It is used only while the store is nearly full. */
  creationLock: "ladders:creation-lock",
  /** Hash: the last heartbeat, and the end of the last outage. */
  heartbeat: "ladders:heartbeat",
  /** String: the list of blocked ids that prize-service last gave, as JSON. It is absent while nobody is blocked. */
  blockList: "ladders:block-list",
  /** Sorted set: the audit records that prize-service has yet to take, as JSON, by their time. */
  auditOutbox: "ladders:audit-outbox",
  ratePrefix: (name: string) => `ladders:rate:${name}`,
};
