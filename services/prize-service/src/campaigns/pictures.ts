import { createHash } from "node:crypto";
import type { proto } from "@ladders/contracts";
import { invalidField, luaScript, type RedisConnection, RpcError } from "@ladders/service-kit";
import { CHECK_FORMAT, KEYS, STAMP_FORMAT } from "../ledger/stored-format.js";
import { type Actor, AUDIT, runAudited } from "../staff/audit-log.js";

const MAX_PICTURE_BYTES = 256 * 1024;

/** The first bytes of each type of picture that we take, in hex. None of these types can hold a script. */
const SIGNATURES = {
  "image/png": /^89504e470d0a1a0a/,
  "image/jpeg": /^ffd8ff/,
  "image/webp": /^52494646.{8}57454250/,
  "image/gif": /^474946383[79]61/,
};

const ADD = luaScript(`${CHECK_FORMAT}${AUDIT}
${STAMP_FORMAT}
if redis.call('HSETNX', KEYS[2], ARGV[1], ARGV[2]) == 1 then audit() end
return {'ADDED'}
`);

/** Campaigns' logos and prize pictures. They are stored apart from the terms, which are read far more often. */
export class Pictures {
  readonly #redis: RedisConnection;

  constructor(redis: RedisConnection) {
    this.#redis = redis;
  }

  /** Returns the picture's id. */
  async add(data: Uint8Array, actor: Actor): Promise<string> {
    const id = pictureIdOf(data);
    const change = { actor, action: "AddPicture", after: { pictureId: id } };
    await runAudited(this.#redis, ADD, [KEYS.pictures], [id, Buffer.from(data)], change);
    return id;
  }

  async get(id: string): Promise<proto.GetPictureResponse> {
    const data = await this.#redis.run((client) => client.hgetBuffer(KEYS.pictures, id));
    if (!data) throw new RpcError("PICTURE_NOT_FOUND", `there is no picture ${id}`);
    return { data, mediaType: mediaTypeOf(data) ?? "" };
  }

  /** Throws if it names a picture that isn't stored. */
  async checkLook(look: proto.Look | undefined): Promise<void> {
    const prizes = Object.values(look?.prizePictures ?? {}).map((id) => ["prize_pictures", id]);

    for (const [field, id] of [["logo", look?.logo], ...prizes]) {
      if (!id || (await this.#redis.run((client) => client.hexists(KEYS.pictures, id)))) continue;
      throw invalidField(`campaign.look.${field}`, "names a picture that AddPicture hasn't stored");
    }
  }
}

/** Throws for a file that can't be a picture. */
export function pictureIdOf(data: Uint8Array): string {
  if (data.length > MAX_PICTURE_BYTES)
    throw invalidField("data", `must be at most ${MAX_PICTURE_BYTES / 1024} KiB`);
  if (!mediaTypeOf(data)) throw invalidField("data", "must be a PNG, JPEG, WebP or GIF picture");
  return createHash("sha256").update(data).digest("hex");
}

function mediaTypeOf(data: Uint8Array): string | undefined {
  const start = Buffer.from(data.subarray(0, 12)).toString("hex");
  return Object.entries(SIGNATURES).find(([, signature]) => signature.test(start))?.[0];
}
