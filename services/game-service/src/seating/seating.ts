import { type Command, type Decision, type Game, type Player, seatOf } from "@ladders/rules";
import { type Logger, logFailure, overloaded } from "@ladders/service-kit";
import type { Requester } from "../creation/planner.js";
import { DamagedGameError, type Games, isNotFound, type Sender } from "../games/games.js";
import type { Holds } from "../prizes/holds.js";

type SubmitOptions = Parameters<Games["submit"]>[2];

interface SeatOptions {
  readonly lobbyOnly?: boolean;
  /** Runs between the hold and the commit. If it returns false, the player isn't seated. */
  claim?(): Promise<boolean>;
}

/** Takes and gives up seats in stored games. In a campaign's, a seat first needs an entry and a hold from prize-service. */
export class Seating {
  readonly #games: Games;
  readonly #holds: Holds;
  readonly #log: Logger;

  constructor(games: Games, holds: Holds, log: Logger) {
    this.#games = games;
    this.#holds = holds;
    this.#log = log;
  }

  /** Resolves with the rules' decision, or fails with the campaign's refusal. */
  async join(gameId: string, player: Player, sender: Sender & Requester): Promise<Decision> {
    // Outside a campaign, this seats the player. In a campaign it stores nothing, and only shows whether they could
    // sit.
    const onlyIf = ({ setup }: Game) => !setup.campaignId;
    const first = await this.#games.submit(gameId, { type: "join", player }, { sender, onlyIf });
    if (isAnswer(first, player)) return first;

    const second = await this.takeSeat(first.game, player, sender);
    if (isAnswer(second, player)) return second;
    throw overloaded("taking the seat took too long");
  }

  /**
   * Gets a hold and then a seat, in a game that has just been seen to have room. If the attempt is given up, the
   * decision has neither a seat nor a refusal.
   */
  async takeSeat(
    { setup }: Game,
    player: Player,
    sender: Sender & Requester,
    { lobbyOnly, claim }: SeatOptions = {},
  ): Promise<Decision> {
    const attempt = await this.#holds.attempt(setup, [sender.caller]);
    if (attempt.refusals[0]) throw attempt.refusals[0];

    const mayJoin = attempt.isHeld && (!claim || (await claim()));
    const onlyIf = () => mayJoin && attempt.isInTime() && !sender.closed;
    const decision = await this.#games.submit(setup.id, { type: "join", player, lobbyOnly }, { onlyIf });

    await attempt.finish(decision.game);
    return decision;
  }

  /** Submits a command that may free seats. Unless prize-service is away, their entries are back before this resolves. */
  async vacate(gameId: string, command: Command, options: SubmitOptions): Promise<Decision> {
    const decision = await this.#games.submit(gameId, command, options);
    const { status, setup } = decision.game;

    if (setup.campaignId && (status === "lobby" || status === "abandoned"))
      await this.#holds.report(decision.game).catch(() => {});
    return decision;
  }

  /** Cancels a game. A damaged game can't take commands, so it is set aside instead, and the result is undefined. */
  async cancel(gameId: string, command: Command, sender: Sender): Promise<Decision | undefined> {
    try {
      return await this.vacate(gameId, command, { sender });
    } catch (error) {
      const isDamaged = error instanceof DamagedGameError;
      if (!isDamaged && !isNotFound(error)) throw error;

      // Nothing else would release what a campaign holds for a game that is lost.
      await this.#holds.releaseLostGame(gameId).catch((err: unknown) => {
        logFailure(this.#log, { err, gameId }, "a lost game may still have holds; cancel it again");
      });
      if (!isDamaged) throw error;

      await this.#games.setAside(gameId);
      return undefined;
    }
  }
}

function isAnswer({ game, refusal }: Decision, { playerId }: Player): boolean {
  return refusal !== undefined || seatOf(game, playerId) !== undefined;
}
