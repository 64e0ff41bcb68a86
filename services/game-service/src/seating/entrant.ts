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
  /** When the call arrived, by `performance.now()`. */
  readonly arrivedAt: number;
  /** The Redis key that names the player's quick game. It is set before they sit, so that retries find the same game. */
  readonly claimKey: string;
  /** What that key held when it was last read. */
  claim: Claim | undefined;
  /** The lobbies to avoid, because the campaign's budget can no longer cover their prizes. */
  readonly unaffordableIds: string[];
}
