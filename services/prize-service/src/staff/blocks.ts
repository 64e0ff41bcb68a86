import { randomUUID } from "node:crypto";
import type { proto } from "@ladders/contracts";
import {
  type BlockList,
  invalidField,
  luaScript,
  type RedisConnection,
  RpcError,
} from "@ladders/service-kit";
import {
  CHECK_FORMAT,
  READ_TIME,
  readTogether,
  runScript,
  STAFF_KEYS,
  STAMP_FORMAT,
} from "../ledger/stored-format.js";
import { type Actor, AUDIT, runAudited } from "./audit-log.js";

const { blocks, blockedIds, blockedPlayers, blockVersion, members } = STAFF_KEYS;

// A block refuses a subject's player tokens (`asPlayer`), their staff tokens (`asStaff`), or both. Only an operator can
// change `asStaff`, so support can never lock a colleague out. The set `members` has only the staff who have made a
// call, so we don't rely on it for that. It serves to give support a clear refusal, and to hide their colleagues'
// blocks.
const PREAMBLE = `${CHECK_FORMAT}${AUDIT}${READ_TIME}
local blocks, blockedIds, blockedPlayers, blockVersion, members = unpack(KEYS, 2, 6)
local subject, version, byOperator = ARGV[1], ARGV[2], ARGV[3] == '1'
if not byOperator and redis.call('SISMEMBER', members, subject) == 1 then return {'STAFF'} end

local stored = redis.call('HGET', blocks, subject)
local block = stored and cjson.decode(stored) or {asPlayer = false, asStaff = false}

-- Returns whether that changed anything.
local function setBlock(asPlayer, asStaff)
  if asPlayer == block.asPlayer and asStaff == block.asStaff then return false end

  ${STAMP_FORMAT}
  audit({
    before = {blocked = block.asPlayer, blockedAsStaff = block.asStaff},
    after = {blocked = asPlayer, blockedAsStaff = asStaff},
  })
  block.asPlayer, block.asStaff = asPlayer, asStaff
  redis.call('SET', blockVersion, version)
  redis.call(asPlayer and 'SADD' or 'SREM', blockedPlayers, subject)

  if asPlayer or asStaff then
    redis.call('HSET', blocks, subject, cjson.encode(block))
    redis.call('ZADD', blockedIds, 0, subject)
  else
    redis.call('HDEL', blocks, subject)
    redis.call('ZREM', blockedIds, subject)
  end
  return true
end
`;

const BLOCK = luaScript(`${PREAMBLE}
if not block.asPlayer then block.actorId, block.reason, block.time = ARGV[4], ARGV[5], now end
setBlock(true, block.asStaff or byOperator)
return {'BLOCKED', cjson.encode(block)}
`);

const UNBLOCK = luaScript(`${PREAMBLE}
return {setBlock(false, block.asStaff and not byOperator) and 'LIFTED' or 'NONE'}
`);

const NOTE_MEMBER = luaScript(`${CHECK_FORMAT}
redis.call('SADD', KEYS[2], ARGV[1])
return {'NOTED'}
`);

/** The subjects whose tokens are refused. */
export class Blocks {
  readonly #redis: RedisConnection;
  readonly #notedStaff = new Set<string>();

  constructor(redis: RedisConnection) {
    this.#redis = redis;
  }

  async block(playerId: string, reason: string, actor: Actor): Promise<proto.Block> {
    if (playerId === actor.id && actor.role === "operator") {
      throw invalidField("player_id", "must not be your own id, since you couldn't lift that block");
    }

    const change = { actor, action: "BlockPlayer", playerId, after: { reason } };
    const [, json] = await this.#run(BLOCK, change, [actor.id, reason]);
    return parseBlock(playerId, String(json));
  }

  /** Returns whether there was a block to lift. */
  async unblock(playerId: string, actor: Actor): Promise<boolean> {
    const [outcome] = await this.#run(UNBLOCK, { actor, action: "UnblockPlayer", playerId }, []);
    return outcome === "LIFTED";
  }

  async find(playerId: string, reader: Actor): Promise<proto.Block | undefined> {
    return (await this.#read([playerId], reader))[0];
  }

  /** A page in the order of the ids. It is short by the blocks that the reader may not see. */
  async list(afterId: string, pageSize: number, reader: Actor): Promise<proto.ListBlocksResponse> {
    const [found] = await readTogether<[string[]]>(this.#redis, [
      ["zrangebylex", blockedIds, `(${afterId}`, "+", "LIMIT", 0, pageSize + 1],
    ]);
    const ids = found.slice(0, pageSize);
    const nextPageToken = found.length > pageSize ? String(ids.at(-1)) : "";
    return { blocks: await this.#read(ids, reader), nextPageToken };
  }

  /** Reads all the blocks, unless `known` is still current. It skips the format check, so that it works during a migration. */
  async load(known: BlockList | undefined): Promise<BlockList> {
    const version = (await this.#redis.run((client) => client.get(blockVersion))) ?? "";
    if (version === known?.version) return known;

    const [ids, stored] = await this.#redis.run(async (client) => {
      const replies = await client.multi().hkeys(blocks).hvals(blocks).exec();
      return replies?.map(([, reply]) => reply) as [string[], string[]];
    });
    const list = ids.map((playerId, index) => {
      const { asPlayer, asStaff } = parseBlock(playerId, stored[index] as string);
      return { playerId, asPlayer, asStaff };
    });

    // game-service may get each page from a different replica, so all replicas must give the same order.
    return { version, blocks: list.sort((one, other) => (one.playerId < other.playerId ? -1 : 1)) };
  }

  /** Adds the caller of a staff call to `members`. */
  onStaff(id: string): void {
    if (this.#notedStaff.has(id)) return;

    this.#notedStaff.add(id);
    runScript(this.#redis, NOTE_MEMBER, [members], [id]).catch(() => this.#notedStaff.delete(id));
  }

  /** Only an operator sees the block of a member of staff, whose reason is no business of their colleagues. */
  async #read(ids: readonly string[], { role }: Actor): Promise<proto.Block[]> {
    if (ids.length === 0) return [];

    const [stored, isMember] = await readTogether<[(string | null)[], number[]]>(this.#redis, [
      ["hmget", blocks, ...ids],
      ["smismember", members, ...ids],
    ]);
    return stored.flatMap((json, index) => {
      if (!json) return [];

      const block = parseBlock(ids[index] as string, json);
      return role === "operator" || (block.asPlayer && !isMember[index]) ? block : [];
    });
  }

  async #run(
    script: typeof BLOCK,
    change: { actor: Actor; action: string; playerId: string },
    rest: string[],
  ) {
    const keys = [blocks, blockedIds, blockedPlayers, blockVersion, members];
    // The list's new version is random. A counter could repeat a value after a restore, and replicas would miss the change.
    const args = [change.playerId, randomUUID(), Number(change.actor.role === "operator"), ...rest];

    const answer = await runAudited(this.#redis, script, keys, args, change);
    if (answer[0] !== "STAFF") return answer;

    throw new RpcError("NOT_ALLOWED", `${change.playerId} is a member of staff; ask an operator`, {
      metadata: { required_roles: "operator" },
    });
  }
}

function parseBlock(playerId: string, json: string): proto.Block {
  const stored = JSON.parse(json);
  return { ...stored, playerId, time: new Date(stored.time) };
}
