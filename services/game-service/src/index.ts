import { connect } from "@ladders/client";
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
  type Service,
  SortedSets,
  Subscriber,
  tracerOf,
  watchHealth,
} from "@ladders/service-kit";
import { Scheduler } from "@ladders/service-kit/scheduler";
import { Capacity } from "./creation/capacity.js";
import { Claims } from "./creation/claims.js";
import { Creator } from "./creation/creator.js";
import { Planner } from "./creation/planner.js";
import { PrizeTerms } from "./creation/prize-terms.js";
import { Games } from "./games/games.js";
import { Heartbeat } from "./games/heartbeat.js";
import { gameAccess } from "./grpc/access.js";
import { guestHandlers } from "./grpc/guests.js";
import { gameHandlers } from "./grpc/handlers.js";
import { listen } from "./grpc/listen.js";
import { staffHandlers } from "./grpc/staff-handlers.js";
import { streamHandlers } from "./grpc/streams.js";
import { surveyHandlers } from "./grpc/survey.js";
import { traceCalls } from "./grpc/traced-client.js";
import { Directory } from "./indexes/directory.js";
import { Reindexer } from "./indexes/reindexer.js";
import { GAME_TIMERS, Timers } from "./indexes/timers.js";
import { Door } from "./limits/door.js";
import { Quotas } from "./limits/quotas.js";
import { reportGameCounts, reportOldestUnpaid, storedGamesLimit } from "./metrics.js";
import { AuditOutbox } from "./prizes/audit-outbox.js";
import { BlockSource } from "./prizes/block-source.js";
import { Holds } from "./prizes/holds.js";
import { Outbox } from "./prizes/outbox.js";
import { PrizeClient } from "./prizes/prize-client.js";
import { Matchmaker } from "./seating/matchmaker.js";
import { Rematches } from "./seating/rematches.js";
import { SeatLeases } from "./seating/seat-leases.js";
import { Seating } from "./seating/seating.js";
import { Tables } from "./seating/tables.js";
import { readGameSettings } from "./settings.js";

const SERVICE = "game-service";
const HEARTBEAT_MS = 500;
const REFRESH_MS = 2000;

export async function startGameService(launch: Launch): Promise<RunningService> {
  const serverSettings = readServerSettings(launch.env);
  const accounts = readAccountSettings(launch.env);
  const redisSettings = readRedisSettings(launch.env);
  const settings = readGameSettings(launch.env);
  const { limits, retention, payoutPolicy } = settings;
  const { turnTimeoutMs } = payoutPolicy;

  const log = createLogger(SERVICE, serverSettings.logLevel);
  const tracer = tracerOf(SERVICE);
  const tokens = openTokens(accounts, log);
  const services = tracer ? traceCalls(connect(settings.dial)) : connect(settings.dial);
  const prizes = new PrizeClient(services, tokens);
  const redis = new RedisConnection(redisSettings, log);
  const subscriber = new Subscriber(redis, log);
  const time = new Heartbeat(redis);
  const sets = new SortedSets(redis);
  const blocked = new BlockedSubjects(new BlockSource(redis, prizes));
  const audit = new AuditOutbox(redis, prizes);

  const games = new Games(redis, subscriber, time, log, limits.pendingCalls);
  const directory = new Directory(redis, sets, time, games);
  const scheduler = new Scheduler(redis, sets, time, log, GAME_TIMERS);
  const holds = new Holds(games, prizes, time, log);
  const outbox = new Outbox(games, prizes, holds, log);
  const timers = new Timers({ scheduler, games, directory, outbox, time, retention });
  const reindexer = new Reindexer({ redis, games, timers, directory, log });
  time.onSetBack = () => reindexer.restartClocks();

  const quotas = new Quotas(redis, limits);
  const prizeTerms = new PrizeTerms(prizes);
  const claims = new Claims(redis, time);
  const planner = new Planner(services, prizeTerms, quotas, payoutPolicy);
  const capacity = new Capacity(redis, timers, directory, limits.storedGames);
  const creator = new Creator({ games, planner, claims, capacity, retention });
  const reads = new ReadPacer(limits.readsPerSecond);
  const seating = new Seating(games, holds, log);
  const leases = new SeatLeases({ scheduler, time, games, seating });
  const rematches = new Rematches({ games, seating, creator, claims, turnTimeoutMs });
  const matchmaker = new Matchmaker({
    games,
    seating,
    tables: new Tables({ planner, creator, claims, holds }),
    planner,
    creator,
    claims,
    leases,
    door: new Door(() => quotas.streamCount),
    maxJoinsPerCaller: limits.pendingCalls,
  });
  games.addListeners(timers, directory, holds, matchmaker);

  async function disconnect(): Promise<void> {
    await scheduler.stop();
    for (const part of [games, subscriber, services, redis, tokens]) part.close();
  }

  const handlers = {
    ...guestHandlers(tokens, quotas, () => ({
      guests: settings.guests,
      anonymousReads: accounts.anonymousReads,
      practiceReason: planner.standardPracticeReason(),
    })),
    ...streamHandlers(games, quotas, reads, limits),
    ...surveyHandlers(games, directory, () => reindexer.migrate()),
    ...staffHandlers({ games, seating, directory, outbox, audit, now: () => time.now() }),
    ...gameHandlers({
      games,
      seating,
      creator,
      matchmaker,
      rematches,
      directory,
      audit,
      reads,
      migrated: () => reindexer.migrate(),
      now: () => time.now(),
      turnTimeoutMs,
      maxPageSize: limits.pageSize,
    }),
  };
  const service: Service<proto.GameServiceDefinition> = {
    definition: proto.GameServiceDefinition,
    access: gameAccess(accounts.anonymousReads),
    handlers,
    routineMethods: ["roll", "play"],
  };
  const server = await listen(
    launch,
    service,
    { tokens, blocked, settings: serverSettings, log, tracer },
    settings,
  ).catch(async (error: unknown) => {
    await disconnect();
    throw error;
  });

  await redis.firstAttempt();
  scheduler.start((timer) => (timer.kind === "lease" ? leases.fire(timer) : timers.fire(timer)), tracer);
  const health = watchHealth({
    service: SERVICE,
    server,
    log,
    pauseMs: HEARTBEAT_MS,
    check: () => time.beat().then(() => reindexer.migrate()),
    onOutage: (outage) => games.setOutage(outage),
  });
  storedGamesLimit.set(limits.storedGames);
  const stopCounting = repeat({ name: "counting games", pauseMs: REFRESH_MS, log }, async () => {
    // Nothing else reads these figures, and some Redis services charge for each command.
    if (!launch.env.LADDERS_METRICS_PORT) return;

    reportGameCounts(await timers.countGames());
    reportOldestUnpaid(await directory.oldestUnpaid(), time.now());
  });
  const stopRefreshing = repeat({ name: "reading the prize terms", pauseMs: REFRESH_MS, log }, () =>
    prizeTerms.refresh(),
  );
  const stopChecking = repeat({ name: "checking holds", pauseMs: REFRESH_MS, log }, () =>
    holds.answerChecks(),
  );
  const stopBlocking = repeat({ name: "reading who is blocked", pauseMs: REFRESH_MS, log }, () =>
    blocked.refresh(),
  );
  const stopAuditing = repeat({ name: "sending audit records", pauseMs: REFRESH_MS, log }, () =>
    audit.sendWaiting(),
  );

  return {
    address: server.address,
    methods: server.methods,
    socketAddress: server.socketAddress,
    ready: health.ready,
    async stop() {
      await Promise.all([
        health.stop(),
        server.stop(),
        stopCounting(),
        stopRefreshing(),
        stopChecking(),
        stopBlocking(),
        stopAuditing(),
      ]);
      await disconnect();
    },
  };
}
