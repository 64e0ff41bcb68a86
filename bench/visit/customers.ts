// The process that holds all the customers of one run. It takes a VisitPlan as its argument, and prints Figures.
import { EventEmitter, once } from "node:events";
import { type Figures, type ServerProcesses, startMeter } from "../measure/meter.js";
import { newCustomers } from "./new-customers.js";
import type { Visit } from "./visit.js";

export interface VisitPlan extends ServerProcesses {
  /** The URL of the module that exports `visit`. */
  readonly customer: string;
  readonly address: string;
  readonly atOnce: number;
  /** Each roll comes after 0 to this much thought. With 0 the customers are eager. */
  readonly thinkMs: number;
  readonly warmUpVisits: number;
  readonly measuredVisits: number;
  readonly profiledPids: readonly number[];
}

const plan: VisitPlan = JSON.parse(process.argv[2] ?? "");
const { visit }: { visit: Visit } = await import(plan.customer);
const totals = { visits: 0, moves: 0 };
const progress = new EventEmitter();

/** The warm-up is eager, so that the code is compiled soon. */
let thinkMs = 0;
const think = (roll: () => void) => (thinkMs === 0 ? roll() : setTimeout(roll, Math.random() * thinkMs));

const needed = plan.warmUpVisits + plan.measuredVisits + 4 * plan.atOnce;
const customers = await newCustomers(process.env.LADDERS_TOKEN_SECRET ?? "", needed, think);

async function keepVisiting(): Promise<void> {
  for (let customer = customers.pop(); customer; customer = customers.pop()) {
    const moves = await visit(plan.address, customer);
    totals.moves += moves;
    progress.emit(String(++totals.visits));
  }
}

function afterVisits(count: number): Promise<unknown> {
  return once(progress, String(totals.visits + count));
}

function toggleProfiles(): void {
  for (const pid of plan.profiledPids) process.kill(pid, "SIGUSR2");
}

async function measure(): Promise<Figures> {
  await afterVisits(plan.warmUpVisits);
  thinkMs = plan.thinkMs;
  if (thinkMs > 0) await afterVisits(plan.atOnce);

  toggleProfiles();
  const movesBefore = totals.moves;
  const readMeter = startMeter(plan);
  await afterVisits(plan.measuredVisits);
  const { seconds, serverCpuUs, redisCpuUs } = readMeter();
  toggleProfiles();

  return {
    serverCpuUsPerVisit: serverCpuUs / plan.measuredVisits,
    redisCpuUsPerVisit: redisCpuUs && redisCpuUs / plan.measuredVisits,
    visitsPerSecond: plan.measuredVisits / seconds,
    movesPerVisit: (totals.moves - movesBefore) / plan.measuredVisits,
  };
}

// A visit that fails ends the process.
for (let count = 0; count < plan.atOnce; count++) void keepVisiting();
process.stdout.write(`${JSON.stringify(await measure())}\n`, () => process.exit(0));
