// Reads stored solo games, by playing each again from its record.
import { proto, soloMoveToProto, soloTermsToProto } from "@ladders/contracts";
import { playSolo, withOffer } from "@ladders/rules";
import type { RedisConnection } from "@ladders/service-kit";
import { campaignKeys, type PayoutPosting, readEntries, readTogether } from "../ledger/stored-format.js";
import { diceOf, type Editions } from "./editions.js";
import { prizeIdsIn } from "./offering.js";
import { parseGame, type StoredGame } from "./stored-game.js";

export class SoloHistory {
  readonly #redis: RedisConnection;
  readonly #editions: Editions;

  constructor(redis: RedisConnection, editions: Editions) {
    this.#redis = redis;
    this.#editions = editions;
  }

  /** Reads up to `count` games, from the number `newest` downwards. `nextNumber` is where the next page starts, or 0. */
  async list(campaignId: string, playerId: string, newest: number | undefined, count: number) {
    const keys = campaignKeys(campaignId);
    const [last] = await readTogether<[string | null]>(this.#redis, [["hget", keys.players, playerId]]);
    const first = Math.min(Number(last), newest ?? Number.POSITIVE_INFINITY);
    if (first === 0) return { games: [], nextNumber: 0 };

    const numbers = Array.from({ length: Math.min(count, first) }, (_, index) => first - index);
    const fields = numbers.map((number) => `${number} ${playerId}`);
    const records = await this.#redis.run((client) => client.hmgetBuffer(keys.soloGames, ...fields));

    // After a restore, some numbers have no record: those games were lost, and had no prize to bring them back.
    const stored = records.flatMap((record, index) => (record ? parseGame(first - index, record) : []));
    const games = await Promise.all(stored.map((game) => this.replay(campaignId, playerId, game)));
    return { games, nextNumber: first - numbers.length };
  }

  async replay(campaignId: string, playerId: string, stored: StoredGame): Promise<proto.SoloGame> {
    const { number, editionId, fromCell, offerBits, sequence, clientSeed } = stored;
    const [prize] = sequence ? await readEntries<PayoutPosting>(this.#redis, [sequence]) : [];
    const { prizeId = "", code = "" } = prize ?? {};
    const outline = { number, playerId, prizeId, code, time: new Date(stored.time) };

    const edition = await this.#editions.find(campaignId, editionId);
    if (!edition) return proto.SoloGame.fromPartial(outline);

    const dice = { ...diceOf(edition, playerId, number), playerId, clientSeed };
    const prizeIds = prizeIdsIn(edition, offerBits);
    const { moves } = playSolo(withOffer(edition.terms, prizeIds), fromCell, dice);
    const terms = soloTermsToProto(edition.terms);
    return { ...outline, ...dice, fromCell, prizeIds, moves: moves.map(soloMoveToProto), terms };
  }
}
