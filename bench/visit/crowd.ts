// The process of a crowd that arrives faster than a server can seat it. It takes the page's address, and prints Figures.
import { createHistogram } from "node:perf_hooks";
import { setTimeout as sleep } from "node:timers/promises";
import type { Figures } from "../measure/meter.js";
import { askForSeat, play } from "./ladders-customer.js";
import { CROWD } from "./measure-visits.js";
import { newCustomers } from "./new-customers.js";
import type { Customer } from "./visit.js";

const address = process.argv[2] ?? "";
const think = (roll: () => void) => setTimeout(roll, Math.random() * CROWD.thinkMs);
const customers = await newCustomers(process.env.LADDERS_TOKEN_SECRET ?? "", CROWD.customers, think);

const answerMs = createHistogram();
const startMs = performance.now();
const totals = { seatedAtOnce: 0, seatedOnRetry: 0, rushSeconds: 0 };

/** Any answer but a seat or a time to retry fails the run. */
async function visit(customer: Customer, index: number): Promise<void> {
  await sleep((index * CROWD.seconds * 1000) / CROWD.customers);

  for (let refusals = 0; ; refusals++) {
    const askedAt = performance.now();
    const { status, body } = await askForSeat(address, customer);
    const answer = JSON.parse(body);
    answerMs.record(Math.ceil(performance.now() - askedAt));

    if (status === 200) {
      totals[refusals === 0 ? "seatedAtOnce" : "seatedOnRetry"]++;
      totals.rushSeconds = (performance.now() - startMs) / 1000;
      return void (await play(address, customer, answer));
    }

    if (!answer.metadata.retry_after_ms) throw new Error(`QuickJoin answered ${status}: ${body}`);
    await sleep(Number(answer.metadata.retry_after_ms));
  }
}

await Promise.all(customers.map(visit));

const figures: Figures = { ...totals, p50Ms: answerMs.percentile(50), p99Ms: answerMs.percentile(99) };
process.stdout.write(`${JSON.stringify(figures)}\n`, () => process.exit(0));
