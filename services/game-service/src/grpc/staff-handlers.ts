import { GAME_STATUSES, proto } from "@ladders/contracts";
import type { Game } from "@ladders/rules";
import { type Handlers, parseRequest } from "@ladders/service-kit";
import { accepted, DamagedGameError, type Games } from "../games/games.js";
import type { Directory } from "../indexes/directory.js";
import type { AuditOutbox } from "../prizes/audit-outbox.js";
import type { Outbox } from "../prizes/outbox.js";
import type { Seating } from "../seating/seating.js";
import { showGame } from "./private-ids.js";
import { CANCEL_GAME, GAME_ID, PLAYER_ID, RESOLVE_SETTLEMENT } from "./requests.js";

interface Options {
  readonly games: Games;
  readonly seating: Seating;
  readonly directory: Directory;
  readonly outbox: Outbox;
  readonly audit: AuditOutbox;
  now(): number;
}

/** The changes that only staff may make. Each goes into the audit log. */
export function staffHandlers({ games, seating, directory, outbox, audit, now }: Options) {
  return {
    async cancelGame(request, call) {
      const { gameId, reason } = parseRequest(CANCEL_GAME, request);
      const { voidPrizes } = request;
      const found = await games.inspect(gameId);
      const before = { status: typeof found === "object" ? found.status : found };

      const command = { type: "cancel", operatorId: call.caller.id, reason, voidPrizes } as const;
      const decision = await seating.cancel(gameId, command, call);
      if (!decision) {
        const after = { status: "set aside", reason };
        await audit.add(call.caller, { action: "CancelGame", time: now(), gameId, before, after });
        return {
          game: proto.Game.create({
            id: gameId,
            status: GAME_STATUSES.abandoned,
            abandonReason: reason,
            abandonCode: "CANCELLED",
          }),
        };
      }

      const game = accepted(decision);
      if (decision.events.length > 0) {
        const after = { status: game.status, reason, voidPrizes };
        await audit.add(call.caller, { action: "CancelGame", ...changeOf(game), before, after });
      }
      return { game: showGame(game, call, now()) };
    },

    async settleAgain(request, { caller }) {
      const game = await games.read(parseRequest(GAME_ID, request).gameId);
      await outbox.settleAgain(game);
      await audit.add(caller, { action: "SettleAgain", ...changeOf(game), time: now() });
      return {};
    },

    async resolveSettlement(request, call) {
      const { gameId, note } = parseRequest(RESOLVE_SETTLEMENT, request);
      const command = { type: "resolveSettlement", operatorId: call.caller.id, note } as const;
      const decision = await games.submit(gameId, command, { sender: call });

      const game = accepted(decision);
      if (decision.events.length > 0) {
        const values = { before: { settlementFailure: game.settlementFailure }, after: { note } };
        await audit.add(call.caller, { action: "ResolveSettlement", ...changeOf(game), ...values });
      }
      return { game: showGame(game, call, now()) };
    },

    async erasePlayer(request, { caller }) {
      const { playerId } = parseRequest(PLAYER_ID, request);

      let gameCount = 0;
      let damage: DamagedGameError | undefined;
      for (const gameId of await directory.gamesJoinedBy(playerId)) {
        try {
          if (await games.eraseName(gameId, playerId)) gameCount++;
        } catch (error) {
          if (!(error instanceof DamagedGameError)) throw error;
          damage ??= error;
        }
      }
      if (gameCount > 0)
        await audit.add(caller, { action: "ErasePlayer", time: now(), playerId, after: { gameCount } });

      // A damaged game may still have the name.
      if (damage) throw damage;
      return { gameCount };
    },
  } satisfies Partial<Handlers<proto.GameServiceDefinition>>;
}

/** The fields of an audit record that describe a game's latest commit. */
export function changeOf({ setup, updatedAt }: Game) {
  return { gameId: setup.id, campaignId: setup.campaignId, time: updatedAt };
}
