import { mkdtempSync, writeFileSync } from "node:fs";
import { tmpdir } from "node:os";
import { join } from "node:path";
import type { History } from "../checker/history.js";
import type { System } from "./faults.js";

/** A seed doesn't repeat a run's timing, so a failure has to be explained from what it left. Returns the folder. */
export function saveEvidence({ stack, redis, timeline }: System, history: History | undefined): string {
  const folder = mkdtempSync(join(tmpdir(), "ladders-faults-"));
  const save = (name: string, text: string) => writeFileSync(join(folder, name), text);

  save("faults.log", timeline.join("\n"));
  if (history) save("history.json", JSON.stringify(history));
  for (const { server } of redis.nodes) save(`redis-${server.port}.log`, server.logText);
  for (const replicas of Object.values(stack.processes)) {
    for (const [index, replica] of replicas.entries())
      save(`${replica.name}-${index}.log`, replica.logText());
  }
  return folder;
}
