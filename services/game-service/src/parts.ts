import type { LaddersClient } from "@ladders/client";
import type { Logger, RedisLink, Tokens } from "@ladders/service-kit";
import type { AlarmJobs } from "./alarms/alarm-jobs.js";
import type { PrizeTerms } from "./creation/prize-terms.js";
import type { Quotas } from "./quotas.js";
import type { Storage } from "./rooms/game-cursor.js";
import type { Rooms } from "./rooms/rooms.js";
import type { GameSettings } from "./settings.js";
import type { SortedSets } from "./store/sorted-sets.js";

/** What handlers and alarms work with. */
export interface Parts extends Storage {
  readonly settings: GameSettings;
  readonly logger: Logger;
  readonly tokens: Tokens;
  readonly redis: RedisLink;
  readonly sets: SortedSets;
  readonly jobs: AlarmJobs;
  readonly rooms: Rooms;
  readonly quotas: Quotas;
  /** board-service and prize-service. */
  readonly services: LaddersClient;
  readonly prizeTerms: PrizeTerms;
}
