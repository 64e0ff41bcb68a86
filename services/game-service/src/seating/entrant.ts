import type { Player } from "@ladders/rules";
import type { Claim } from "../creation/claims.js";
import type { Requester } from "../creation/planner.js";
import type { Sender } from "../games/games.js";

/** A player whose QuickJoin is under way. */
export interface Entrant {
  readonly player: Player;
  readonly sender: Sender & Requester;
  /** Empty outside a campaign. */
  readonly campaignId: string;
  /** By `performance.now()`. */
  readonly arrivedAt: number;
  /** The key that names the player's quick game. It does so before they sit, so racing calls and retries agree. */
  readonly claimKey: string;
  /** What that key held when it was last read. */
  claim: Claim | undefined;
  /** Lobbies that were created with richer prizes than the campaign can now cover. */
  readonly unaffordableIds: string[];
}
