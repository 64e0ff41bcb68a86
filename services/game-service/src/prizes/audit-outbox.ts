import { proto } from "@ladders/contracts";
import { auditValues, type Caller, type RedisConnection } from "@ladders/service-kit";
import { keys } from "../keys.js";
import type { PrizeClient } from "./prize-client.js";

const RECORDS_PER_CALL = 200;
const ANSWER_TIMEOUT_MS = 1000;

/** How often a replica looks for records that a crashed replica has left unsent. */
const LOOK_INTERVAL_MS = 60_000;

interface Change {
  /** The name of the RPC. */
  readonly action: string;
  readonly time: number;
  readonly campaignId?: string | undefined;
  readonly playerId?: string;
  readonly gameId?: string;
  readonly before?: object;
  readonly after?: object;
}

/** The changes that staff make here, on their way to prize-service's audit log. They wait in Redis while it is away. */
export class AuditOutbox {
  readonly #redis: RedisConnection;
  readonly #prizes: PrizeClient;
  #nextLookAt = 0;

  constructor(redis: RedisConnection, prizes: PrizeClient) {
    this.#redis = redis;
    this.#prizes = prizes;
  }

  /** Records a change by staff. Players can make some of the same calls, and those aren't recorded. */
  async add({ id, role }: Caller, { time, before, after, ...subject }: Change): Promise<void> {
    if (role === "player") return;

    const record = proto.AuditRecord.fromPartial({
      ...subject,
      actorId: id,
      actorRole: role,
      time: new Date(time),
      before: auditValues(before),
      after: auditValues(after),
    });
    const json = JSON.stringify(proto.AuditRecord.toJSON(record));
    await this.#redis.run((client) => client.zadd(keys.auditOutbox, time, json));
    await this.#send();
  }

  /** Call it every few seconds. It costs nothing while no record is known to be waiting. */
  async sendWaiting(): Promise<void> {
    if (performance.now() >= this.#nextLookAt) await this.#send();
  }

  async #send(): Promise<void> {
    this.#nextLookAt = performance.now() + LOOK_INTERVAL_MS;

    try {
      while (await this.#sendPage());
    } catch {
      this.#nextLookAt = 0;
    }
  }

  /** Returns whether more may be waiting. */
  async #sendPage(): Promise<boolean> {
    const waiting = await this.#redis.run((client) =>
      client.zrange(keys.auditOutbox, "0", String(RECORDS_PER_CALL - 1)),
    );
    if (waiting.length === 0) return false;

    const records = waiting.map((json) => proto.AuditRecord.fromJSON(JSON.parse(json)));
    await this.#prizes.call(undefined, ({ staff }) =>
      staff.addAuditRecords({ records }, { timeoutMs: ANSWER_TIMEOUT_MS, retry: false }),
    );
    await this.#redis.run((client) => client.zrem(keys.auditOutbox, ...waiting));
    return waiting.length === RECORDS_PER_CALL;
  }
}
