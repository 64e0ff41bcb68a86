import { type Command, type Decision, type Game, type Player, seatOf, topPrizeCents } from "@ladders/rules";
import { type Logger, logFailure, RpcError } from "@ladders/service-kit";
import type { Requester } from "./creation/planner.js";
import { DamagedGameError, type Games, isNotFound, type Sender } from "./games/games.js";
import { epochOf, type Outbox } from "./outbox.js";
import type { PrizeClient } from "./prize-client.js";

const MAX_ATTEMPTS = 10;

type SubmitOptions = Parameters<Games["submit"]>[2];

/** Takes and gives up seats. In a campaign's game, a seat first needs an entry and a hold from prize-service. */
export class Seating {
  readonly #games: Games;
  readonly #prizes: PrizeClient;
  readonly #outbox: Outbox;
  readonly #log: Logger;

  constructor(games: Games, prizes: PrizeClient, outbox: Outbox, log: Logger) {
    this.#games = games;
    this.#prizes = prizes;
    this.#outbox = outbox;
    this.#log = log;
  }

  /** Resolves with the rules' decision, or fails with the campaign's refusal. */
  async join(
    gameId: string,
    player: Player,
    sender: Sender & Requester,
    lobbyOnly = false,
  ): Promise<Decision> {
    let heldEpoch: number | undefined;
    const onlyIf = (game: Game) => !game.setup.campaignId || epochOf(game) === heldEpoch;

    for (let attempt = 0; attempt < MAX_ATTEMPTS; attempt++) {
      const decision = await this.#games.submit(
        gameId,
        { type: "join", player, lobbyOnly },
        { sender, onlyIf },
      );
      const { game, refusal } = decision;

      if (refusal && heldEpoch !== undefined) await this.#releaseNow(game);
      if (refusal || seatOf(game, player.playerId)) return decision;

      if (await this.#hold(game, sender)) heldEpoch = epochOf(game);
    }
    throw new RpcError("UNAVAILABLE", "this game's seats keep changing; retry");
  }

  /** For a command that may give entries back: they are back by the time of the answer. */
  async vacate(gameId: string, command: Command, options: SubmitOptions): Promise<Decision> {
    const decision = await this.#games.submit(gameId, command, options);
    const { status, setup } = decision.game;

    if (setup.campaignId && (status === "lobby" || status === "abandoned"))
      await this.#releaseNow(decision.game);
    return decision;
  }

  /** Like `vacate`. A damaged game takes no command, so it is set aside instead, and there is no decision. */
  async cancel(gameId: string, command: Command, sender: Sender): Promise<Decision | undefined> {
    try {
      return await this.vacate(gameId, command, { sender });
    } catch (error) {
      const isDamaged = error instanceof DamagedGameError;
      if (!isDamaged && !isNotFound(error)) throw error;

      // Nothing else would release what a campaign holds for a game that is lost.
      await this.#outbox.releaseLostGame(gameId).catch((err: unknown) => {
        logFailure(this.#log, { err, gameId }, "a lost game may still have holds; cancel it again");
      });
      if (!isDamaged) throw error;

      await this.#games.setAside(gameId);
      return undefined;
    }
  }

  #hold(game: Game, { caller }: Requester): Promise<boolean> {
    const { id: gameId, campaignId, prizeTable } = game.setup;
    return this.#prizes.hold({
      campaignId,
      gameId,
      playerId: caller.id,
      guest: caller.guest,
      cents: prizeTable && topPrizeCents(prizeTable),
      epoch: epochOf(game),
    });
  }

  /** The commit sets this off too, but the player's next call may come first. */
  async #releaseNow(game: Game): Promise<void> {
    // The outbox logs a failure.
    await this.#outbox.send(game).catch(() => {});
  }
}
