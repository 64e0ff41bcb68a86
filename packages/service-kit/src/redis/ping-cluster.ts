import type { Cluster } from "ioredis";

/** Fails unless every primary answers, and takes commands. A node that has just started answers but refuses them. */
export async function pingCluster(cluster: Cluster): Promise<void> {
  if (cluster.status !== "ready") throw new Error("the cluster isn't connected");

  const reports = await Promise.all(cluster.nodes("master").map((node) => node.cluster("INFO")));
  if (!reports.every((report) => report.includes("cluster_state:ok"))) throw new Error("the cluster is down");

  // The client forgets a node that it has lost, and the cluster takes 15 s to miss it.
  const primaryCount = Number(reports[0]?.match(/cluster_size:(\d+)/)?.[1]);
  if (reports.length >= primaryCount) return;

  cluster.refreshSlotsCache();
  throw new Error("a primary of the cluster is away");
}
