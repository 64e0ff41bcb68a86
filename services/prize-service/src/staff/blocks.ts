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

// A token says its own role, so nothing can list all staff. Support's block therefore never binds a staff token, and
// `members` only serves to tell them so.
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

  async find(playerId: string): Promise<proto.Block | undefined> {
    return (await this.#read([playerId]))[0];
  }

  /** In the order of their ids. */
  async list(afterId: string, count: number): Promise<proto.Block[]> {
    const [ids] = await readTogether<[string[]]>(this.#redis, [
      ["zrangebylex", blockedIds, `(${afterId}`, "+", "LIMIT", 0, count],
    ]);
    return this.#read(ids);
  }

  /** It is one command unless something has changed, and works during a migration. */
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

    // Replicas of game-service read it in pages, each perhaps from another replica of ours.
    return { version, blocks: list.sort((one, other) => (one.playerId < other.playerId ? -1 : 1)) };
  }

  onStaff(id: string): void {
    if (this.#notedStaff.has(id)) return;

    this.#notedStaff.add(id);
    runScript(this.#redis, NOTE_MEMBER, [members], [id]).catch(() => this.#notedStaff.delete(id));
  }

  async #read(ids: readonly string[]): Promise<proto.Block[]> {
    if (ids.length === 0) return [];

    const [stored] = await readTogether<[(string | null)[]]>(this.#redis, [["hmget", blocks, ...ids]]);
    return stored.flatMap((json, index) => (json ? parseBlock(ids[index] as string, json) : []));
  }

  async #run(
    script: typeof BLOCK,
    change: { actor: Actor; action: string; playerId: string },
    rest: string[],
  ) {
    const keys = [blocks, blockedIds, blockedPlayers, blockVersion, members];
    // The version is random, since a counter would go back with a restore.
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
