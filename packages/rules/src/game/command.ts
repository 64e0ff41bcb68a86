import type { Payout } from "../prize/prize.js";
import type { Player } from "./game.js";

export type Command =
  /** Only applies what is due. */
  | { readonly type: "tick" }
  /** With `lobbyOnly`, a newcomer to a running game is refused. */
  | { readonly type: "join"; readonly player: Player; readonly lobbyOnly?: boolean | undefined }
  /** `playerId` is the seated player who asks. An operator has none. */
  | { readonly type: "addBot"; readonly playerId?: string | undefined }
  /** An operator's start has no `playerId`. */
  | { readonly type: "start"; readonly playerId?: string | undefined }
  /** Move number 0 is the player's next move. A move already made gives no event and no refusal. */
  | { readonly type: "roll"; readonly playerId: string; readonly moveNumber: number }
  | { readonly type: "leave"; readonly playerId: string }
  /** A game in which a person is home finishes instead, unless `voidPrizes` is set. */
  | {
      readonly type: "cancel";
      readonly operatorId: string;
      readonly reason: string;
      readonly voidPrizes?: boolean;
    }
  | { readonly type: "recordPayouts"; readonly payouts: readonly Payout[] }
  | { readonly type: "recordSettlementFailure"; readonly reason: string }
  | { readonly type: "resolveSettlement"; readonly operatorId: string; readonly note: string };

export type CommandOf<Type extends Command["type"]> = Extract<Command, { type: Type }>;
