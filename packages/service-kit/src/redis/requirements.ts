// What Ladders needs of a primary. Each message names the setting to change.
import type { RedisSettings } from "./redis-settings.js";
import { countReplicas, type ServerReport } from "./server-report.js";

const MIN_VERSION = 7;

const ADVICE_BY_MODE: Record<string, string | undefined> = {
  cluster: "Redis is a cluster; set LADDERS_REDIS_CLUSTER=on",
  sentinel: "LADDERS_REDIS_URL leads to a Sentinel; list it in LADDERS_REDIS_SENTINELS instead",
};

/** Why the services must not serve on this server; undefined if nothing is known against it. */
export function faultOf(report: ServerReport, { mayLoseData }: RedisSettings): string | undefined {
  const version = report.redis_version ?? "";
  if (Number.parseInt(version, 10) < MIN_VERSION) {
    return `Redis is version ${version}, and Ladders needs ${MIN_VERSION} or newer; upgrade it`;
  }

  const risk = mayLoseData ? undefined : riskOfLoss(report);
  return risk && `${risk}. LADDERS_REDIS_MAY_LOSE_DATA=on accepts the risk`;
}

/** What an operator should know about a server that is served on. */
export function warningsOf(report: ServerReport, settings: RedisSettings): string[] {
  const { cluster, minReplicas, mayLoseData } = settings;
  const hasReplica = countReplicas(report).online > 0;

  return [
    !cluster && ADVICE_BY_MODE[report.redis_mode ?? report.server_mode ?? ""],
    mayLoseData && riskOfLoss(report),
    minReplicas === 0 &&
      hasReplica &&
      "Redis has replicas, and a failover can lose acknowledged writes; unset LADDERS_REDIS_MIN_REPLICAS",
    minReplicas === undefined &&
      report.connected_slaves === undefined &&
      "Redis won't say whether it has replicas, so none is waited for; allow INFO, or set LADDERS_REDIS_MIN_REPLICAS",
    evictionPolicyOf(report) === undefined &&
      "Redis won't say whether it evicts keys; check that its maxmemory-policy is noeviction",
    !hasReplica &&
      report.appendfsync === undefined &&
      report.aof_enabled !== "0" &&
      "Redis won't say whether it syncs each write; check that it has appendonly yes and appendfsync always",
  ].filter((warning) => typeof warning === "string");
}

function riskOfLoss(report: ServerReport): string | undefined {
  const risks = [riskOfEviction(report), riskInCrash(report)].filter((risk) => risk !== undefined);
  return risks.length > 0 ? risks.join(". ") : undefined;
}

/** The volatile policies are a risk too. They evict keys that expire, and we need those to recognise retries. */
function riskOfEviction(report: ServerReport): string | undefined {
  const policy = evictionPolicyOf(report) ?? "noeviction";
  if (policy === "noeviction") return undefined;

  return `Redis may evict wallets and games (${policy}); set maxmemory-policy noeviction`;
}

function evictionPolicyOf(report: ServerReport): string | undefined {
  return report.maxmemory_policy ?? report["maxmemory-policy"];
}

function riskInCrash(report: ServerReport): string | undefined {
  // A primary that has been demoted refuses writes by itself.
  if (report.role === "slave" || hasLoadedReplica(report)) return undefined;

  const changes = [
    (report.aof_enabled === "0" || report.appendonly === "no") && "appendonly yes",
    (report.appendfsync ?? "always") !== "always" && "appendfsync always",
    report["no-appendfsync-on-rewrite"] === "yes" && "no-appendfsync-on-rewrite no",
  ].filter(Boolean);
  if (changes.length === 0) return undefined;

  return `Redis would lose writes in a crash; set ${changes.join(" and ")}, or give it a replica`;
}

/**
 * Whether some Redis replica has finished loading its copy. We take one whose offset is 0 to be still loading. The
 * exception is a primary that has had no write yet, since every offset is then 0.
 */
function hasLoadedReplica(report: ServerReport): boolean {
  const { online, loading } = countReplicas(report);
  return online > (Number(report.master_repl_offset) > 0 ? loading : 0);
}
