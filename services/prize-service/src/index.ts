import { proto } from "@ladders/contracts";
import {
  BlockedSubjects,
  createLogger,
  type Launch,
  openTokens,
  ReadPacer,
  RedisConnection,
  type RunningService,
  readAccountSettings,
  readRedisSettings,
  readServerSettings,
  repeat,
  startGrpcServer,
  tracerOf,
  watchHealth,
} from "@ladders/service-kit";
import { Admissions } from "./campaigns/admissions.js";
import { Campaigns } from "./campaigns/campaigns.js";
import { Conditions } from "./campaigns/conditions.js";
import { Grants } from "./campaigns/grants.js";
import { KnownCampaigns } from "./campaigns/known-campaigns.js";
import { reportCampaigns } from "./campaigns/metrics.js";
import { Pictures } from "./campaigns/pictures.js";
import { CAMPAIGN_ACCESS, prizeAccess, STAFF_ACCESS, WEBHOOK_ACCESS } from "./grpc/access.js";
import { campaignHandlers } from "./grpc/campaign-handlers.js";
import { entryHandlers } from "./grpc/entry-handlers.js";
import { prizeHandlers } from "./grpc/handlers.js";
import { holdHandlers } from "./grpc/hold-handlers.js";
import { paceCampaignReads, pacePrizeReads } from "./grpc/paced-reads.js";
import { soloHandlers } from "./grpc/solo-handlers.js";
import { staffHandlers } from "./grpc/staff-handlers.js";
import { webhookHandlers } from "./grpc/webhook-handlers.js";
import { Eraser } from "./ledger/eraser.js";
import { Ledger } from "./ledger/ledger.js";
import { Migration } from "./migration/migration.js";
import { Restorer } from "./recovery/restorer.js";
import { readPrizeSettings } from "./settings.js";
import { Codes } from "./solo/codes.js";
import { SoloGames } from "./solo/solo-games.js";
import { AuditLog } from "./staff/audit-log.js";
import { Blocks } from "./staff/blocks.js";
import { GameAudit } from "./staff/game-audit.js";
import { GameClient } from "./staff/game-client.js";
import { PlayerHistory } from "./staff/player-history.js";
import { Deliveries } from "./webhook/deliveries.js";

// `ladders campaign forecast` uses these to check terms by the same rules, without a server.
export { pictureIdOf } from "./campaigns/pictures.js";
export { checkBudget, checkTerms, completeTerms } from "./campaigns/terms.js";
export { TERMS } from "./grpc/terms-request.js";

const SERVICE = "prize-service";
const HEALTH_CHECK_MS = { whileServing: 1000, inOutage: 250 };
const BLOCKS_MS = { check: 500, mostAge: 2500 };
const CAMPAIGN_REPORT_MS = 5000;

export async function startPrizeService(launch: Launch): Promise<RunningService> {
  const serverSettings = readServerSettings(launch.env);
  const accounts = readAccountSettings(launch.env);
  const settings = readPrizeSettings(launch.env);
  const log = createLogger(SERVICE, serverSettings.logLevel);
  const tracer = tracerOf(SERVICE);
  const redis = new RedisConnection(readRedisSettings(launch.env), log);
  const tokens = openTokens(accounts, log);
  const hasWebhook = settings.webhook !== undefined;
  const onAppend = () => sender?.wake();
  const ledger = new Ledger(redis, { hasWebhook, onAppend });
  const eraser = new Eraser(redis);
  const campaigns = new Campaigns(redis);
  const known = new KnownCampaigns(campaigns);
  const admissions = new Admissions(redis, campaigns, known);
  const soloGames = new SoloGames(redis, known, { hasWebhook, onAppend });
  const codes = new Codes(redis, campaigns);
  const restorer = new Restorer(ledger, campaigns, codes);
  const migration = new Migration(redis, log);
  const deliveries = new Deliveries(redis);
  const reads = new ReadPacer(settings.readsPerSecond);
  const blocks = new Blocks(redis);
  const blocked = new BlockedSubjects(blocks);
  const games = new GameClient(
    () => ({ ...settings.dial, game: launch.gameAddress?.() || settings.dial.game }),
    tokens,
  );

  // Only a webhook needs BullMQ, which is slow to load.
  const sender =
    settings.webhook &&
    new (await import("./webhook/sender.js")).Sender(redis, deliveries, settings.webhook, log, tracer);

  const server = await startGrpcServer(launch, {
    services: [
      {
        definition: proto.PrizeServiceDefinition,
        access: prizeAccess(accounts.anonymousReads),
        handlers: pacePrizeReads(reads, prizeHandlers(ledger, eraser, restorer, admissions, settings)),
        routineMethods: ["settleGames"],
        polledMethods: ["getPrizeTable"],
      },
      {
        definition: proto.CampaignServiceDefinition,
        access: CAMPAIGN_ACCESS,
        handlers: paceCampaignReads(reads, {
          ...campaignHandlers(campaigns, soloGames, new Pictures(redis), settings.maxPageSize),
          ...entryHandlers(campaigns, new Grants(redis), new Conditions(redis)),
          ...soloHandlers(campaigns, soloGames, codes, settings.maxPageSize),
          ...holdHandlers(admissions),
        }),
        // game-service logs these calls already.
        routineMethods: ["holdSeats", "releaseHolds", "takeHoldChecks"],
        polledMethods: ["takeHoldChecks"],
      },
      {
        definition: proto.WebhookServiceDefinition,
        access: WEBHOOK_ACCESS,
        handlers: webhookHandlers(deliveries, sender, settings.maxPageSize),
      },
      {
        definition: proto.StaffServiceDefinition,
        access: STAFF_ACCESS,
        handlers: staffHandlers({
          blocks,
          blocked,
          history: new PlayerHistory({
            redis,
            ledger,
            soloGames: soloGames.history,
            deliveries,
            blocks,
            games,
          }),
          auditLog: new AuditLog(redis),
          ledger,
          campaigns,
          eraser,
          games,
          newGameAudit: (call, onProgress) => new GameAudit(redis, games, call, onProgress),
          maxPageSize: settings.maxPageSize,
        }),
        routineMethods: ["addAuditRecords"],
        polledMethods: ["getBlockList"],
      },
    ],
    settings: serverSettings,
    tokens,
    blocked,
    log,
    tracer,
  }).catch(async (error) => {
    await sender?.stop();
    redis.close();
    tokens.close();
    throw error;
  });

  await redis.firstAttempt();
  // A ledger in an old format fails the health check. That can happen at any time, when an old backup is restored.
  let isServing = false;
  const stopMigrating = repeat(
    { name: "migrating the ledger", pauseMs: HEALTH_CHECK_MS.inOutage, log },
    async (stopping) => {
      if (!isServing) await migration.run(stopping);
    },
  );
  sender?.start();
  // The list is also refreshed whenever game-service asks for it. We read it ourselves only if that hasn't happened
  // lately.
  const stopBlocking = repeat({ name: "reading who is blocked", pauseMs: BLOCKS_MS.check, log }, async () => {
    if (blocked.ageMs > BLOCKS_MS.mostAge) await blocked.refresh();
  });
  const stopReporting = repeat(
    { name: "reading the campaigns' budgets", pauseMs: CAMPAIGN_REPORT_MS, log },
    async () => {
      // Nothing else reads these figures, and some Redis services charge for each command.
      if (launch.env.LADDERS_METRICS_PORT) await reportCampaigns(campaigns);
    },
  );

  const health = watchHealth({
    service: SERVICE,
    server,
    log,
    pauseMs: HEALTH_CHECK_MS.whileServing,
    pauseAfterFailureMs: HEALTH_CHECK_MS.inOutage,
    check: () => Promise.all([ledger.check(), sender?.begin()]),
    onOutage: (outage) => {
      isServing = !outage;
    },
  });

  return {
    address: server.address,
    methods: server.methods,
    ready: health.ready,
    async stop() {
      await health.stop();
      await Promise.all([server.stop(), sender?.stop(), stopMigrating(), stopBlocking(), stopReporting()]);
      for (const part of [games, redis, tokens]) part.close();
    },
  };
}
