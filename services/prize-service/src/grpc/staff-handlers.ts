import { durationFromProto, proto } from "@ladders/contracts";
import {
  type BlockedSubjects,
  type Call,
  type Handlers,
  idField,
  integerField,
  invalidField,
  optionalCampaignIdField,
  optionalIdField,
  pageSizeField,
  parseRequest,
  textField,
} from "@ladders/service-kit";
import { z } from "zod";
import type { Campaigns } from "../campaigns/campaigns.js";
import type { Eraser } from "../ledger/eraser.js";
import type { Ledger } from "../ledger/ledger.js";
import type { AuditLog } from "../staff/audit-log.js";
import type { Blocks } from "../staff/blocks.js";
import type { GameAudit } from "../staff/game-audit.js";
import type { GameClient } from "../staff/game-client.js";
import type { PlayerHistory } from "../staff/player-history.js";
import { withoutSecretCode } from "./access.js";
import { batchOf } from "./batches.js";
import { LEDGER_RANGE, pageTokenField, timeField } from "./requests.js";

const HISTORY_LIMIT = { usual: 200, most: 2000 };
const HOLD_WAIT_MS = { usual: 15_000, most: 3_600_000 };
const BLOCKS_PER_PAGE = 2000;
const PROGRESS_GAP_MS = 200;
const ERASE_TIMEOUT_MS = 600_000;

const PLAYER_ID = z.object({ playerId: idField });
const BLOCK_PLAYER = PLAYER_ID.extend({ reason: textField(500) });
const GET_HISTORY = PLAYER_ID.extend({ limit: integerField(0, HISTORY_LIMIT.most) });

const valuesField = z.record(z.string(), z.string());
const ADD_RECORDS = z.object({
  records: batchOf(
    z.object({
      time: timeField.nonoptional("is required"),
      actorId: idField,
      actorRole: idField,
      action: idField,
      campaignId: optionalCampaignIdField,
      playerId: optionalIdField,
      gameId: optionalIdField,
      before: valuesField,
      after: valuesField,
    }),
  ),
});

interface Parts {
  readonly blocks: Blocks;
  readonly blocked: BlockedSubjects;
  readonly history: PlayerHistory;
  readonly auditLog: AuditLog;
  readonly ledger: Ledger;
  readonly campaigns: Campaigns;
  readonly eraser: Eraser;
  readonly games: GameClient;
  newGameAudit(call: Call, onProgress: (progress: proto.AuditProgress) => void): GameAudit;
  readonly maxPageSize: number;
}

export function staffHandlers(parts: Parts): Handlers<proto.StaffServiceDefinition> {
  const { blocks, blocked, history, auditLog, ledger, campaigns, eraser, games, newGameAudit } = parts;

  const pageSize = pageSizeField(parts.maxPageSize);
  const listBlocks = z.object({ pageSize, pageToken: optionalIdField });
  const listRecords = z.object({
    pageSize,
    pageToken: pageTokenField,
    actorId: optionalIdField,
    campaignId: optionalCampaignIdField,
    playerId: optionalIdField,
    skipGrants: z.boolean(),
  });

  return {
    getStaffMember: async (_request, { caller }) => ({ id: caller.id, role: caller.role }),

    async blockPlayer(request, { caller }) {
      const { playerId, reason } = parseRequest(BLOCK_PLAYER, request);
      const block = await blocks.block(playerId, reason, caller);
      await blocked.refresh();
      return { block };
    },

    async unblockPlayer(request, { caller }) {
      const wasBlocked = await blocks.unblock(parseRequest(PLAYER_ID, request).playerId, caller);
      await blocked.refresh();
      return { wasBlocked };
    },

    async listBlocks(request, { caller }) {
      const { pageSize, pageToken } = parseRequest(listBlocks, request);
      return blocks.list(pageToken, pageSize, caller);
    },

    async getPlayerHistory(request, call) {
      const { playerId, limit } = parseRequest(GET_HISTORY, request);
      const { events, block, ...rest } = await history.read(playerId, limit || HISTORY_LIMIT.usual, call);

      return {
        ...rest,
        block: block?.asPlayer ? block : undefined,
        events: events.map((event) => ({
          ...event,
          soloGame: event.soloGame && withoutSecretCode(event.soloGame, call.caller),
          entry: event.entry && withoutSecretCode(event.entry, call.caller),
        })),
      };
    },

    async eraseCustomer(request, call) {
      const { playerId } = parseRequest(PLAYER_ID, request);

      const { gameCount } = await games.asCaller(call, async (game, options) => {
        // The erasure has a long deadline. This quick call comes first, so that it fails at once if game-service is
        // away.
        await game.getServerInfo({}, options);
        return game.erasePlayer({ playerId }, { ...options, timeoutMs: ERASE_TIMEOUT_MS, retry: false });
      });
      return { gameCount, entryCount: await eraser.erase(playerId, call.caller) };
    },

    async listAuditRecords(request) {
      const { pageSize, pageToken, ...filter } = parseRequest(listRecords, request);
      const { records, nextBefore } = await auditLog.list(filter, pageToken, pageSize);
      return { records, nextPageToken: nextBefore > 0 ? String(nextBefore) : "" };
    },

    async countLedgerEntries(request) {
      const { afterSequence, campaignId, ...range } = parseRequest(LEDGER_RANGE, request);
      if (campaignId) await campaigns.get(campaignId);
      return { count: await ledger.count(campaignId, range, afterSequence) };
    },

    async runAudit({ holdWait }, stream, call) {
      const holdWaitMs = holdWait ? durationFromProto(holdWait) : HOLD_WAIT_MS.usual;
      if (holdWaitMs < 0 || holdWaitMs > HOLD_WAIT_MS.most)
        throw invalidField("hold_wait", "must be from 0 to 1 h");

      const send = (message: Partial<proto.RunAuditResponse>) =>
        stream.send(proto.RunAuditResponse.encode(proto.RunAuditResponse.fromPartial(message)).finish());
      const report = throttled((progress) => send({ progress }));

      stream.open();
      const books = await ledger.audit(
        () => call.closed,
        (done, total) => report({ step: "ledger", done, total }),
      );
      send({ books });
      send({ findings: await newGameAudit(call, report).run(books, holdWaitMs) });
    },

    async getBlockList({ knownVersion, skip }) {
      const { version, blocks } = await blocked.refresh();
      if (version === knownVersion) return { version, blocks: [], more: false };

      const page = blocks.slice(skip, skip + BLOCKS_PER_PAGE).map(proto.Block.fromPartial);
      return { version, blocks: page, more: skip + page.length < blocks.length };
    },

    async addAuditRecords(request) {
      for (const record of parseRequest(ADD_RECORDS, request).records) await auditLog.add(record);
      return {};
    },
  };
}

/** Passes on the first report of each step, and then a few each second. */
function throttled(send: (progress: proto.AuditProgress) => void) {
  let last = { step: "", sentAt: 0 };

  return (progress: proto.AuditProgress) => {
    if (progress.step === last.step && performance.now() - last.sentAt < PROGRESS_GAP_MS) return;

    last = { step: progress.step, sentAt: performance.now() };
    send(progress);
  };
}
