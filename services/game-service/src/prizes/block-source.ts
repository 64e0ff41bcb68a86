import type { BlockList, RedisConnection } from "@ladders/service-kit";
import { keys } from "../keys.js";
import type { PrizeClient } from "./prize-client.js";

const ANSWER_TIMEOUT_MS = 1000;
const NO_BLOCKS: BlockList = { version: "", blocks: [] };

/**
 * Asks prize-service who is blocked. The answer is copied to our Redis, for replicas that start while prize-service is
 * away.
 */
export class BlockSource {
  readonly #redis: RedisConnection;
  readonly #prizes: PrizeClient;
  #copiedVersion: string | undefined;

  constructor(redis: RedisConnection, prizes: PrizeClient) {
    this.#redis = redis;
    this.#prizes = prizes;
  }

  async load(known: BlockList | undefined): Promise<BlockList> {
    const list = await this.#ask(known).catch(() => undefined);
    if (!list) return known ?? this.#readCopy();

    // The next load tries again.
    this.#writeCopy(list).catch(() => {});
    return list;
  }

  async #ask(known: BlockList | undefined): Promise<BlockList> {
    const askFor = (request: { knownVersion?: string; skip?: number }) =>
      this.#prizes.call(undefined, ({ staff }) =>
        staff.getBlockList(request, { timeoutMs: ANSWER_TIMEOUT_MS, retry: false }),
      );

    let page = await askFor({ knownVersion: known?.version ?? "" });
    if (page.version === known?.version) return known;

    // Keep the first page's version. If the list changes between two pages, that version is out of date, and so the
    // next load reads the whole list again.
    const { version, blocks } = page;
    while (page.more) {
      page = await askFor({ skip: blocks.length });
      blocks.push(...page.blocks);
    }
    return { version, blocks };
  }

  async #readCopy(): Promise<BlockList> {
    const json = await this.#redis.run((client) => client.get(keys.blockList));
    return json ? JSON.parse(json) : NO_BLOCKS;
  }

  async #writeCopy(list: BlockList): Promise<void> {
    if (list.version === this.#copiedVersion) return;

    await this.#redis.run<unknown>((client) =>
      list.blocks.length > 0 ? client.set(keys.blockList, JSON.stringify(list)) : client.del(keys.blockList),
    );
    this.#copiedVersion = list.version;
  }
}
