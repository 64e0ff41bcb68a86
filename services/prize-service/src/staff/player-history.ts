import { proto, tableGameOf, timeToProto } from "@ladders/contracts";
import { type Call, type RedisConnection, RpcError } from "@ladders/service-kit";
import { entryToProto } from "../ledger/conversion.js";
import type { Ledger } from "../ledger/ledger.js";
import { campaignKeys, KEYS, readTogether, type StoredGrant } from "../ledger/stored-format.js";
import type { SoloHistory } from "../solo/history.js";
import type { Deliveries } from "../webhook/deliveries.js";
import type { Blocks } from "./blocks.js";
import type { GameClient } from "./game-client.js";

type Field = string | null;
type Event = Partial<proto.HistoryEvent>;

interface Parts {
  readonly redis: RedisConnection;
  readonly ledger: Ledger;
  readonly soloGames: SoloHistory;
  readonly deliveries: Deliveries;
  readonly blocks: Blocks;
  readonly games: GameClient;
}

/** Gathers a customer's history. The cost depends only on how many campaigns there are and how many events are read. */
export class PlayerHistory {
  readonly #parts: Parts;

  constructor(parts: Parts) {
    this.#parts = parts;
  }

  async read(playerId: string, limit: number, call: Call): Promise<proto.GetPlayerHistoryResponse> {
    const { redis, blocks, games } = this.#parts;
    // One more than the limit tells whether anything is left out.
    const count = limit + 1;

    const [tables, inCampaigns, { wallets, entries }, block, [name, erased]] = await Promise.all([
      readTableGames(games, call, playerId, count).catch(unlessAway),
      this.#readCampaigns(playerId, count),
      this.#readWallets(playerId, count),
      blocks.find(playerId, call.caller),
      readTogether<[Field, number]>(redis, [
        ["hget", KEYS.names, playerId],
        ["sismember", KEYS.erased, playerId],
      ]),
    ]);

    const atTables = (tables ?? []).map(
      (game): Event => ({
        time: game.createTime,
        campaignId: game.campaignId,
        tableGame: tableGameOf(game, playerId),
      }),
    );
    // The sort is stable, so a prize stays after the game that won it in the same millisecond.
    const events = [...inCampaigns, ...atTables.reverse(), ...entries].sort(
      (one, other) => Number(one.time) - Number(other.time),
    );
    const seat = tables?.[0]?.seats.find((each) => each.playerId === playerId);

    return {
      known: events.length > 0 || block !== undefined,
      events: events.slice(-limit).map(proto.HistoryEvent.fromPartial),
      truncated: events.length > limit,
      name: erased ? "" : (name ?? seat?.name ?? ""),
      wallets,
      block,
      erased: Boolean(erased),
      tableGamesMissing: tables === undefined,
    };
  }

  async #readCampaigns(playerId: string, count: number): Promise<Event[]> {
    const [ids] = await readTogether<[string[]]>(this.#parts.redis, [["zrange", KEYS.campaigns, 0, -1]]);
    const events = await Promise.all(ids.map((id) => this.#readCampaign(id, playerId, count)));
    return events.flat();
  }

  async #readCampaign(campaignId: string, playerId: string, count: number): Promise<Event[]> {
    const { redis, soloGames } = this.#parts;
    const keys = campaignKeys(campaignId);
    const [granted, accepted, hasEntered] = await readTogether<[Field, Field, number]>(redis, [
      ["hget", keys.granted, playerId],
      ["hget", keys.accepted, playerId],
      ["hexists", keys.players, playerId],
    ]);

    const grants = await this.#readGrants(campaignId, playerId, Number.parseInt(granted ?? "0", 10), count);
    const acceptances: { version: string; time: number }[] = JSON.parse(accepted ?? "[]");
    const games = hasEntered ? (await soloGames.list(campaignId, playerId, undefined, count)).games : [];

    return [
      ...grants.map((grant) => ({ time: grant.time, grant })),
      ...acceptances.map(({ version, time }) => ({ time: new Date(time), acceptance: { version } })),
      ...games.reverse().map((game) => ({ time: game.time, soloGame: { ...game, terms: undefined } })),
    ].map((event) => ({ ...event, campaignId }));
  }

  /** The last `count` of a player's grants, oldest first. */
  async #readGrants(
    campaignId: string,
    playerId: string,
    total: number,
    count: number,
  ): Promise<proto.Grant[]> {
    const length = Math.min(total, count);
    if (length === 0) return [];

    const fields = Array.from({ length }, (_, index) => `${total - length + 1 + index} ${playerId}`);
    const [stored] = await readTogether<[string[]]>(this.#parts.redis, [
      ["hmget", campaignKeys(campaignId).grants, ...fields],
    ]);

    return stored.map((json) => {
      const grant: StoredGrant = JSON.parse(json);
      return { ...grant, playerId, time: new Date(grant.time), revokeTime: timeToProto(grant.revokeTime) };
    });
  }

  async #readWallets(playerId: string, count: number) {
    const { ledger, deliveries } = this.#parts;
    const { currencies } = await ledger.wallet(playerId, undefined);
    const byWallet = await Promise.all(
      currencies.map((currency) => ledger.walletEntries(playerId, currency, undefined, count)),
    );

    const entries = byWallet.flat().sort((one, other) => one.sequence - other.sequence);
    const states = await deliveries.statesOf(entries);
    return {
      wallets: currencies.map((currency, index) => ({
        currency,
        balanceCents: byWallet[index]?.[0]?.balanceCents ?? 0,
      })),
      entries: entries.map(
        (entry, index): Event => ({
          time: new Date(entry.time),
          campaignId: entry.campaignId ?? "",
          entry: entryToProto(entry),
          ...states[index],
        }),
      ),
    };
  }
}

/** A player's latest games at tables, newest first. */
async function readTableGames(games: GameClient, call: Call, playerId: string, count: number) {
  const found: proto.Game[] = [];
  let pageToken = "";

  do {
    const request = { playerId, pageToken, pageSize: count };
    const page = await games.asCaller(call, (game, options) => game.listGames(request, options));
    found.push(...page.games);
    pageToken = page.nextPageToken;
  } while (pageToken !== "" && found.length < count);
  return found;
}

/** Lets a history do without the games at tables while game-service is away. */
function unlessAway(error: unknown): undefined {
  if (error instanceof RpcError && error.reason === "UNAVAILABLE") return undefined;
  throw error;
}
