import { GAME_STATUSES, gameToProto, moveToProto, proto, SEAT_STATES } from "@ladders/contracts";
import { type Command, type Game, type Player, seatOf } from "@ladders/rules";
import {
  type Call,
  type Handlers,
  hasRole,
  parseRequest,
  type ReadPacer,
  readerOf,
  STAFF,
} from "@ladders/service-kit";
import type { Creator } from "../creation/creator.js";
import { accepted, DamagedGameError, type Games } from "../games/games.js";
import type { Directory } from "../indexes/directory.js";
import type { Outbox } from "../prizes/outbox.js";
import type { Matchmaker } from "../seating/matchmaker.js";
import type { Rematches } from "../seating/rematches.js";
import type { Seating } from "../seating/seating.js";
import { hide, privateIdsIn, refuseAddress } from "./private-ids.js";
import { costOfGame } from "./read-costs.js";
import {
  CANCEL_GAME,
  fingerprintOf,
  GAME_ID,
  JOIN_GAME,
  listGamesRequest,
  PLAYER_ID,
  parseCreateGame,
  QUICK_JOIN,
  REMATCH,
  RESOLVE_SETTLEMENT,
} from "./requests.js";

interface Options {
  readonly games: Games;
  readonly seating: Seating;
  readonly creator: Creator;
  readonly matchmaker: Matchmaker;
  readonly rematches: Rematches;
  readonly directory: Directory;
  readonly outbox: Outbox;
  readonly reads: ReadPacer;
  /** Resolves once the lists are in today's format. */
  migrated(): Promise<void>;
  now(): number;
  readonly turnTimeoutMs: number;
  readonly maxPageSize: number;
}

/** The unary calls about games. */
export function gameHandlers(options: Options) {
  const {
    games,
    seating,
    creator,
    matchmaker,
    rematches,
    directory,
    outbox,
    reads,
    migrated,
    now,
    turnTimeoutMs,
    maxPageSize,
  } = options;
  const listGames = listGamesRequest(maxPageSize);
  const show = (game: Game, call: Call) =>
    hide(privateIdsIn(game, call), gameToProto(game, Math.max(now(), game.updatedAt)));
  const submit = async (gameId: string, command: Command, call: Call) =>
    accepted(await games.submit(gameId, command, { sender: call }));

  return {
    async createGame(request, call) {
      creator.throwIfOverloaded();
      const wanted = parseCreateGame(request, turnTimeoutMs);
      const game = request.requestId
        ? await creator.createOnce(request.requestId, fingerprintOf(request), wanted, call)
        : await creator.create(wanted, call);
      return { game: show(game, call) };
    },

    async joinGame(request, call) {
      const { gameId, clientSeed, lease } = parseRequest(JOIN_GAME, request);
      const game = accepted(await seating.join(gameId, playerOf(call, clientSeed), call));
      await matchmaker.noteJoin(call.caller.id, game, lease);
      return { game: show(game, call) };
    },

    async quickJoin(request, call) {
      const { clientSeed, campaignId, lease } = parseRequest(QUICK_JOIN, request);
      return { game: show(await matchmaker.join(playerOf(call, clientSeed), campaignId, call, lease), call) };
    },

    async rematch(request, call) {
      const { gameId, clientSeed } = parseRequest(REMATCH, request);
      return { game: show(await rematches.join(gameId, playerOf(call, clientSeed), call), call) };
    },

    async addBot(request, call) {
      const { gameId } = parseRequest(GAME_ID, request);
      return { game: show(await submit(gameId, { type: "addBot", playerId: askerOf(call) }, call), call) };
    },

    async startGame(request, call) {
      const { gameId } = parseRequest(GAME_ID, request);
      return { game: show(await submit(gameId, { type: "start", playerId: askerOf(call) }, call), call) };
    },

    async roll(request, call) {
      const { gameId } = parseRequest(GAME_ID, request);
      const { moveNumber, wait } = request;
      const playerId = call.caller.id;

      if (wait) call.onClose(() => games.dropCancelled(gameId));
      const decision = await games.submit(
        gameId,
        { type: "roll", playerId, moveNumber },
        { sender: call, wait },
      );
      const privateIds = privateIdsIn(decision.game, call);
      const game = accepted({ ...decision, refusal: hide(privateIds, decision.refusal) });
      const { move, bumps } = await games.moveOf(decision, playerId, moveNumber);

      return {
        move: moveToProto(move, hide(privateIds, bumps)),
        seatState: SEAT_STATES[seatOf(game, playerId)?.state ?? "waiting"],
        gameStatus: GAME_STATUSES[game.status],
      };
    },

    async leaveGame(request, call) {
      const { gameId } = parseRequest(GAME_ID, request);
      const decision = await seating.vacate(
        gameId,
        { type: "leave", playerId: call.caller.id },
        { sender: call },
      );
      return { game: show(accepted(decision), call) };
    },

    async cancelGame(request, call) {
      const { gameId, reason } = parseRequest(CANCEL_GAME, request);
      const { voidPrizes } = request;
      const decision = await seating.cancel(
        gameId,
        { type: "cancel", operatorId: call.caller.id, reason, voidPrizes },
        call,
      );
      if (decision) return { game: show(accepted(decision), call) };

      return {
        game: proto.Game.create({
          id: gameId,
          status: GAME_STATUSES.abandoned,
          abandonReason: reason,
          abandonCode: "CANCELLED",
        }),
      };
    },

    async settleAgain(request) {
      await outbox.settleAgain(await games.read(parseRequest(GAME_ID, request).gameId));
      return {};
    },

    async resolveSettlement(request, call) {
      const { gameId, note } = parseRequest(RESOLVE_SETTLEMENT, request);
      return {
        game: show(
          await submit(gameId, { type: "resolveSettlement", operatorId: call.caller.id, note }, call),
          call,
        ),
      };
    },

    async erasePlayer(request) {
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

      // A damaged game may still have the name.
      if (damage) throw damage;
      return { gameCount };
    },

    getGame: (request, call) =>
      reads.run(readerOf(call), call, async (charge) => {
        const game = await games.read(parseRequest(GAME_ID, request).gameId);
        const rematch = await rematches.find(game, call.callerId);
        charge(costOfGame(game));
        return { game: show(game, call), rematch: rematch && show(rematch, call) };
      }),

    listGames: (request, call) =>
      reads.run(readerOf(call), call, async (charge) => {
        const { pageSize, pageToken, ...filter } = parseRequest(listGames, request);
        await migrated();

        const page = await directory.list(filter, pageSize, pageToken, (game) => charge(costOfGame(game)));
        return {
          games: page.games.map((game) => show(game, call)),
          nextPageToken: page.nextPageToken,
          damagedGameIds: hasRole(call, STAFF) ? page.damagedIds : [],
        };
      }),
  } satisfies Partial<Handlers<proto.GameServiceDefinition>>;
}

/** For a command that takes a seated player, or an operator, who needs no seat. */
function askerOf({ caller }: Call): string | undefined {
  return caller.role === "operator" ? undefined : caller.id;
}

function playerOf({ caller }: Call, clientSeed: string): Player {
  refuseAddress(caller.id);
  return { playerId: caller.id, name: caller.name, clientSeed };
}
