import { type proto, soloMoveToProto } from "@ladders/contracts";
import { playSolo, type SoloPrize } from "@ladders/rules";
import { type Caller, invalidField, type RedisConnection, RpcError } from "@ladders/service-kit";
import { LRUCache } from "lru-cache";
import type { Known, KnownCampaigns } from "../campaigns/known-campaigns.js";
import { refusalToEnter } from "../campaigns/refusals.js";
import type { Entrant } from "../ledger/entry-counts.js";
import { keepTrace } from "../ledger/entry-traces.js";
import { paidCents } from "../ledger/ledger.js";
import type { PayoutPosting } from "../ledger/stored-format.js";
import { diceOf, Editions } from "./editions.js";
import { SoloHistory } from "./history.js";
import { chancesOf, type Offering, offeringOf } from "./offering.js";
import type { Turn } from "./play-script.js";
import { soloGameId } from "./stored-game.js";
import { TurnQueue } from "./turn-queue.js";

/** Makes offers, and plays them. */
export class SoloGames {
  readonly editions: Editions;
  readonly history: SoloHistory;
  readonly #redis: RedisConnection;
  readonly #known: KnownCampaigns;
  readonly #hasWebhook: boolean;
  readonly #onAppend: (() => void) | undefined;
  readonly #queues = new WeakMap<Known, TurnQueue>();
  /**
   * The cell on which each player's piece was last seen, by campaign and player. If it is wrong, the game is simply
   * tried again.
   */
  readonly #cells = new LRUCache<string, number>({ max: 100_000 });
  /**
   * The players whose last request was refused. We work out no game for them until they may play. Working out a win
   * takes a little longer than a loss, and a refused request costs no entry. So a player could otherwise time thousands
   * of refused requests, to find a client seed that wins.
   */
  readonly #refused = new LRUCache<string, true>({ max: 100_000 });

  constructor(
    redis: RedisConnection,
    known: KnownCampaigns,
    { hasWebhook, onAppend }: { hasWebhook: boolean; onAppend?: () => void },
  ) {
    this.editions = new Editions(redis);
    this.history = new SoloHistory(redis, this.editions);
    this.#redis = redis;
    this.#known = known;
    this.#hasWebhook = hasWebhook;
    this.#onAppend = onAppend;
  }

  /** Reads a campaign for a player. For a solo campaign, it adds the player's entries and the offer of their next game. */
  async offer(
    campaignId: string,
    playerId: string,
  ): Promise<{ campaign: Known; entrant?: Entrant; offer?: proto.SoloOffer }> {
    for (;;) {
      const { campaign, queue } = await this.#find(campaignId);
      if (!queue) return { campaign };

      const { offering } = queue;
      const result = await this.#takeTurn(queue, { playerId, number: 0 });
      if (result?.outcome !== "NOT_PLAYED") continue;

      const { cell, entrant } = result;
      const number = entrant.inAll + 1;
      const { diceCommitment } = diceOf(offering.edition, playerId, number);
      const offer = {
        number,
        cell,
        diceCommitment,
        prizeIds: offering.prizeIds,
        chances: chancesOf(offering, cell),
      };

      this.#noteCell(offering, playerId, cell);
      return { campaign, entrant, offer };
    }
  }

  async play(request: proto.PlaySoloRequest, player: Caller): Promise<proto.SoloGame> {
    const { campaignId, number } = request;
    const key = `${campaignId} ${player.id}`;
    let cell = this.#cells.get(key);
    let mayThrowDice = !this.#refused.has(key);

    for (;;) {
      const { campaign, queue } = await this.#find(campaignId);
      if (!queue) throw invalidField("campaign_id", "names a campaign with tables; call QuickJoin");

      const { offering } = queue;
      const dice = diceOf(offering.edition, player.id, number);
      const closed = whyClosed(campaign, player);
      const isOffered = offering.prizeIds.length > 0 && repeatsOffer(request, offering, dice.diceCommitment);
      const fromCell = cell ?? offering.setup.board.startCell;
      const played =
        mayThrowDice && !closed && isOffered
          ? playGame(offering, request, player, fromCell, dice)
          : undefined;

      const result = await this.#takeTurn(queue, { playerId: player.id, number, game: played });
      if (!result) {
        cell = undefined;
      } else if (result.outcome === "KNOWN") {
        return { ...(await this.history.replay(campaignId, player.id, result.stored)), terms: undefined };
      } else if (result.outcome === "NOT_PLAYED") {
        const cause = closed || result.refusal || (offering.prizeIds.length === 0 && "PACED");
        const nextNumber = result.entrant.inAll + 1;
        if (cause || !isOffered || number !== nextNumber) {
          this.#refused.set(key, true);
          throw cause ? refusalToEnter(cause, campaign) : offerChanged(campaignId, nextNumber);
        }

        cell = result.cell;
        mayThrowDice = true;
      } else if (played) {
        const { prize, nextCell, game } = played;
        if (prize) paidCents.inc({ currency: prize.currency }, prize.prizeCents);
        this.#noteCell(offering, player.id, nextCell);
        this.#refused.delete(key);
        return { ...game, code: result.code, time: new Date(result.time) };
      }
    }
  }

  /**
   * A solo campaign comes from the cache, with the queue for its turns. A campaign with tables is read anew, and has no
   * queue.
   */
  async #find(campaignId: string): Promise<{ campaign: Known; queue?: TurnQueue }> {
    const cached = this.#known.find(campaignId);
    const campaign = cached?.terms.solo ? cached : await this.#known.read(campaignId);
    if (!campaign.terms.solo) return { campaign };

    const known = this.#queues.get(campaign);
    if (known) return { campaign, queue: known };

    const edition = await this.editions.find(campaignId, campaign.editionId);
    if (!edition) {
      this.#known.forget(campaignId);
      throw new RpcError("UNAVAILABLE", `Redis has lost the solo terms of campaign ${campaignId}`);
    }

    const queue = new TurnQueue(this.#redis, offeringOf(campaign, edition), this.#hasWebhook);
    this.#queues.set(campaign, queue);
    return { campaign, queue };
  }

  /**
   * Returns undefined if the cached campaign was out of date. It is then dropped from the cache, and the caller tries
   * again.
   */
  async #takeTurn(queue: TurnQueue, turn: Turn) {
    const prize = turn.game?.prize;
    if (prize && this.#hasWebhook) keepTrace(this.#redis, prize);

    const result = await queue.take(turn);
    if (prize) this.#onAppend?.();
    if (result.outcome !== "STALE" && result.outcome !== "NEW_RUN") return result;

    const { id } = queue.offering.campaign;
    if (result.outcome === "NEW_RUN") await this.editions.renew(id, { onlyInNewRun: true });
    this.#known.forget(id);
    return undefined;
  }

  #noteCell({ campaign, edition }: Offering, playerId: string, cell: number): void {
    if (edition.terms.keepPlace) this.#cells.set(`${campaign.id} ${playerId}`, cell);
  }
}

function whyClosed({ admission }: Known, player: Caller): "GUEST" | "CLOSED" | undefined {
  if (player.guest && !admission.allowGuests) return "GUEST";
  return admission.isOpen ? undefined : "CLOSED";
}

function repeatsOffer(
  request: proto.PlaySoloRequest,
  { prizeIds }: Offering,
  diceCommitment: string,
): boolean {
  const seen = new Set(request.prizeIds);
  const hasSamePrizes =
    seen.size === 0 || (seen.size === prizeIds.length && prizeIds.every((id) => seen.has(id)));
  return hasSamePrizes && (request.diceCommitment || diceCommitment) === diceCommitment;
}

function offerChanged(campaignId: string, nextNumber: number): RpcError {
  return new RpcError(
    "OFFER_CHANGED",
    "this isn't your present offer; you keep your entry, so read the campaign again",
    {
      metadata: { campaign_id: campaignId, number: String(nextNumber) },
    },
  );
}

function playGame(
  { campaign, setup, prizeIds }: Offering,
  { number, clientSeed }: proto.PlaySoloRequest,
  player: Caller,
  fromCell: number,
  { diceSeed, diceCommitment }: ReturnType<typeof diceOf>,
) {
  const playerId = player.id;
  const { moves, prizeId = "", nextCell } = playSolo(setup, fromCell, { diceSeed, playerId, clientSeed });

  const won = setup.prizes.find(({ id }) => id === prizeId);
  const prize = won && postingOf(won, campaign, player, soloGameId(campaign.id, number, diceCommitment));
  const dice = { clientSeed, diceSeed, diceCommitment };
  const game = {
    number,
    playerId,
    fromCell,
    moves: moves.map(soloMoveToProto),
    prizeId,
    prizeIds,
    ...dice,
    terms: undefined,
  };
  return { fromCell, nextCell, clientSeed, prize, game };
}

function postingOf(prize: SoloPrize, campaign: Known, winner: Caller, gameId: string): PayoutPosting {
  const cents = prize.kind === "cash" ? prize.cents : 0;

  return {
    kind: "PAYOUT",
    currency: campaign.terms.currency,
    cents,
    campaignId: campaign.id,
    gameId,
    playerId: winner.id,
    name: winner.name,
    moves: 0,
    shortestMoves: 0,
    winnerCents: cents,
    bumperCents: 0,
    prizeId: prize.id,
    prizeKind: prize.kind,
    prizeCents: prize.cents,
  };
}
