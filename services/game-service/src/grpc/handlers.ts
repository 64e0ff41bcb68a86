import { GAME_STATUSES, moveToProto, type proto, SEAT_STATES } from "@ladders/contracts";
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
import { accepted, type Games } from "../games/games.js";
import type { Directory } from "../indexes/directory.js";
import type { AuditOutbox } from "../prizes/audit-outbox.js";
import type { Matchmaker } from "../seating/matchmaker.js";
import type { Rematches } from "../seating/rematches.js";
import type { Seating } from "../seating/seating.js";
import { hide, privateIdsIn, refuseAddress, showGame } from "./private-ids.js";
import { costOfGame } from "./read-costs.js";
import {
  fingerprintOf,
  GAME_ID,
  JOIN_GAME,
  listGamesRequest,
  parseCreateGame,
  QUICK_JOIN,
  REMATCH,
} from "./requests.js";
import { changeOf } from "./staff-handlers.js";

interface Options {
  readonly games: Games;
  readonly seating: Seating;
  readonly creator: Creator;
  readonly matchmaker: Matchmaker;
  readonly rematches: Rematches;
  readonly directory: Directory;
  readonly audit: AuditOutbox;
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
    audit,
    reads,
    migrated,
    now,
    turnTimeoutMs,
    maxPageSize,
  } = options;
  const listGames = listGamesRequest(maxPageSize);
  const show = (game: Game, call: Call) => showGame(game, call, now());

  /** Submits a command. If an operator with no seat changes the game, that goes into the audit log. */
  async function submit(action: string, gameId: string, command: Command, call: Call): Promise<Game> {
    const decision = await games.submit(gameId, command, { sender: call });
    const game = accepted(decision);

    if (decision.events.length > 0 && !seatOf(game, call.caller.id)) {
      const after = { status: game.status, seats: game.seats.length };
      await audit.add(call.caller, { action, ...changeOf(game), after });
    }
    return game;
  }

  return {
    async createGame(request, call) {
      creator.throwIfOverloaded();
      const wanted = parseCreateGame(request, turnTimeoutMs);
      const game = request.requestId
        ? await creator.createOnce(request.requestId, fingerprintOf(request), wanted, call)
        : await creator.create(wanted, call);

      // Only these games need an operator's rights, so only these go into the audit log.
      if (request.campaignId || request.payPrizes) {
        const after = { paysPrizes: game.setup.prizeTable !== undefined };
        await audit.add(call.caller, {
          action: "CreateGame",
          ...changeOf(game),
          time: game.createdAt,
          after,
        });
      }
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
      return {
        game: show(await submit("AddBot", gameId, { type: "addBot", playerId: askerOf(call) }, call), call),
      };
    },

    async startGame(request, call) {
      const { gameId } = parseRequest(GAME_ID, request);
      return {
        game: show(await submit("StartGame", gameId, { type: "start", playerId: askerOf(call) }, call), call),
      };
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

/** The player who must have a seat to give this command. It is undefined for an operator, who needs no seat. */
function askerOf({ caller }: Call): string | undefined {
  return caller.role === "operator" ? undefined : caller.id;
}

function playerOf({ caller }: Call, clientSeed: string): Player {
  refuseAddress(caller.id);
  return { playerId: caller.id, name: caller.name, clientSeed };
}
