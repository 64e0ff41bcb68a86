import type { ServiceProcess } from "../stack/service-process.js";

/** The value of one line of a process's metrics, named with its labels. */
export async function readMetric(replica: ServiceProcess, name: string): Promise<number> {
  const text = await (await fetch(replica.metricsUrl)).text();
  const line = text.split("\n").find((each) => each.startsWith(`${name} `));
  if (!line) throw new Error(`${replica.name}-service has no metric ${name}`);
  return Number(line.slice(name.length));
}
