import { type Game, hasEnded, isStandardBoard, MIN_PLAYERS, type Player, seatOf } from "@ladders/rules";
import { invalidField, RpcError } from "@ladders/service-kit";
import type { Claims } from "../creation/claims.js";
import type { Creator } from "../creation/creator.js";
import { type GameRequest, type Requester, standardRequest } from "../creation/planner.js";
import { accepted, type Games, type Sender } from "../games/games.js";
import { keys } from "../keys.js";
import type { Seating } from "./seating.js";

interface RematchesOptions {
  readonly games: Games;
  readonly seating: Seating;
  readonly creator: Creator;
  readonly claims: Claims;
  readonly turnTimeoutMs: number;
}

/**
 * Brings the players of an ended game to a new table. The new game's id is kept under a key of its own, so every caller
 * finds the same one and the old game's log doesn't change. Every step is safe to repeat, so after a crash the next
 * call finishes the work.
 */
export class Rematches {
  readonly #options: RematchesOptions;

  constructor(options: RematchesOptions) {
    this.#options = options;
  }

  /** The next table, with the player and the bots seated. */
  async join(gameId: string, player: Player, sender: Sender & Requester): Promise<Game> {
    const { games, seating, creator, turnTimeoutMs } = this.#options;
    const earlier = await games.read(gameId);

    if (!seatOf(earlier, player.playerId))
      throw new RpcError("NOT_IN_GAME", "a rematch is for the players of a game; create a game of your own");
    if (!hasEnded(earlier)) throw invalidField("game_id", "names a game that hasn't ended; wait for its end");
    // A campaign's game has no rematch, since that would let players choose their opponents for real money.
    if (earlier.setup.campaignId)
      throw invalidField("game_id", "names a campaign's game; enter the campaign again with QuickJoin");

    const table = await creator.findOrCreate(
      { key: keys.rematchOf(gameId), accepts: (game) => !hasEnded(game) },
      requestLike(earlier, turnTimeoutMs),
      sender,
    );
    const seated = accepted(await seating.join(table.setup.id, player, sender));
    return this.#seatBots(seated, botCount(earlier), sender);
  }

  /** The next table, if one is open. It is unlisted, so only a player of the earlier game is told. */
  async find(earlier: Game, playerId: string | undefined): Promise<Game | undefined> {
    if (playerId === undefined || !hasEnded(earlier) || !seatOf(earlier, playerId)) return undefined;

    const { games, claims } = this.#options;
    const claim = await claims.read(keys.rematchOf(earlier.setup.id));
    const table = claim && (await games.findIntact(claim.gameId));
    return table && !hasEnded(table) ? table : undefined;
  }

  /** Bots sit down after a person, since their dice depend on the seeds of those who are there. */
  async #seatBots(seated: Game, count: number, sender: Sender & Requester): Promise<Game> {
    const { games } = this.#options;
    const lacksBot = (game: Game) => game.status === "lobby" && botCount(game) < count;
    const addBot = { type: "addBot", playerId: sender.caller.id } as const;

    let game = seated;
    while (lacksBot(game)) {
      const decision = await games.submit(game.setup.id, addBot, { sender, onlyIf: lacksBot });
      game = decision.game;
      // Newcomers have taken the seats.
      if (decision.refusal) break;
    }
    return game;
  }
}

function botCount({ seats }: Game): number {
  return seats.filter((seat) => seat.bot).length;
}

function requestLike({ setup, seats }: Game, defaultTurnTimeoutMs: number): GameRequest {
  const { mode, board, rules, tableRules, practiceReason, invitedPlayerIds = [] } = setup;
  // The new game doesn't wait for players who left or were evicted, unless it is for invited players.
  const expected =
    invitedPlayerIds.length > 0 ? seats : seats.filter(({ presence }) => presence === "active");

  return {
    ...standardRequest(setup.turnTimeoutMs ?? defaultTurnTimeoutMs),
    mode,
    board,
    // Only a standard board can pay again. An operator may have made another board pay once, and that must not carry
    // over.
    boardSpec: isStandardBoard(board) ? {} : undefined,
    rules,
    tableRules,
    practiceReason,
    autoStartPlayers: Math.max(MIN_PLAYERS, expected.length),
    unlisted: true,
    invitedPlayerIds,
  };
}
