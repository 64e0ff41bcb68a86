import type { ServiceProcess } from "../stack/service-process.js";

/** The value of one line of a process's metrics, named with its labels. */
export async function readMetric(replica: ServiceProcess, name: string): Promise<number> {
  const text = await (await fetch(replica.metricsUrl)).text();
  const line = text.split("\n").find((each) => each.startsWith(`${name} `));
  if (!line) throw new Error(`${replica.name}-service has no metric ${name}`);
  return Number(line.slice(name.length));
}

export async function sumMetric(replicas: readonly ServiceProcess[], name: string): Promise<number> {
  const values = await Promise.all(replicas.map((replica) => readMetric(replica, name)));
  return values.reduce((sum, value) => sum + value);
}
