import { setTimeout as sleep } from "node:timers/promises";
import { campaignKeys } from "../../../services/prize-service/src/ledger/stored-format.js";
import type { TestRedis } from "../../support/test-redis.js";
import type { CampaignHistory, Hold } from "../checker/history.js";

const PAUSE_MS = 250;

/** No call tells of holds, so this looks into Redis. Unlike reading a game, that sets nothing off. */
export class HoldWatcher {
  readonly holds: Hold[] = [];
  readonly #redis: TestRedis;
  readonly #campaigns: readonly CampaignHistory[];
  /** Those that the last look found. */
  #open = new Map<string, Hold>();

  constructor(redis: TestRedis, campaigns: readonly CampaignHistory[]) {
    this.#redis = redis;
    this.#campaigns = campaigns;
  }

  async watch(signal: AbortSignal): Promise<void> {
    while (!signal.aborted) {
      // While Redis is away there is nothing to see. The wait has a limit, since its client may queue for a dead server.
      await Promise.race([this.#look().catch(() => {}), sleep(4 * PAUSE_MS)]);
      await sleep(PAUSE_MS);
    }
  }

  /** Who has a hold in which game of a campaign. */
  async read(campaignId: string): Promise<{ gameId: string; playerId: string }[]> {
    const games = await this.#redis.client.hgetall(campaignKeys(campaignId).holds);
    return Object.entries(games).flatMap(([gameId, json]) =>
      Object.keys(JSON.parse(json).seats).map((playerId) => ({ gameId, playerId })),
    );
  }

  async #look(): Promise<void> {
    const time = Date.now();
    const found = await Promise.all(this.#campaigns.map(({ id }) => this.read(id)));
    const open = new Map<string, Hold>();

    for (const { gameId, playerId } of found.flat()) {
      const key = `${gameId} ${playerId}`;
      const known = this.#open.get(key);
      const hold = known ?? { gameId, playerId, start: Date.now(), end: time };
      if (!known) this.holds.push(hold);

      hold.end = Math.max(hold.start, hold.end, time);
      open.set(key, hold);
    }
    this.#open = open;
  }
}
