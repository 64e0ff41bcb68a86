import { setTimeout as sleep } from "node:timers/promises";
import { comesTrue } from "../../support/wait-until.js";
import type { Fault, System } from "./faults.js";
import { seededRandom } from "./random.js";

const CATCH_UP_MS = 30_000;
const TRIES_PER_DECK = 5;

/** Faults that follow each other can keep the services away for good, so now and then callers get a quiet spell. */
const REST = { afterMs: 45_000, forMs: 5000 };

export interface Schedule {
  readonly seed: string;
  readonly faults: readonly Fault[];
  /** The longest pause between the starts of two faults. */
  readonly pauseMs: number;
}

export interface Pace {
  isEnough(): boolean;
  /** Whether the games need time to catch up with the faults. */
  isAhead(): boolean;
}

/** Deals the faults like a shuffled deck, again and again, so that every kind comes up equally often. */
export async function injectFaults(
  system: System,
  schedule: Schedule,
  { isEnough, isAhead }: Pace,
): Promise<void> {
  const { seed, faults, pauseMs } = schedule;
  const random = seededRandom(seed, "schedule");
  const underWay = new Map<string, Promise<void>>();

  async function inject(fault: Fault, number: number): Promise<void> {
    const note = (what: string) => system.timeline.push(`${new Date().toISOString()} ${fault.name}: ${what}`);

    const start = Date.now();
    note("begins");
    const hasHit = await fault.inject(system, seededRandom(seed, `fault ${number}`));
    note(hasHit ? "ends" : "missed");
    if (fault.disrupts) system.disruptions.push({ start, end: Date.now() });
    if (hasHit) system.hits[fault.name]++;
  }

  let shortDecks = 0;

  /** Kinds that have yet to hit get a few more tries before all are dealt again. */
  async function nextDeck(): Promise<readonly Fault[]> {
    await Promise.all(underWay.values());
    const missing = faults.filter(({ name }) => system.hits[name] === 0);
    return missing.length > 0 && ++shortDecks % TRIES_PER_DECK !== 0 ? missing : faults;
  }

  let restAt = performance.now() + REST.afterMs;

  async function restIfDue(): Promise<void> {
    if (performance.now() < restAt) return;

    await Promise.all(underWay.values());
    await sleep(REST.forMs);
    restAt = performance.now() + REST.afterMs;
  }

  let deck: Fault[] = [];
  for (let number = 1; !isEnough(); number++) {
    if (deck.length === 0) deck = random.shuffle(await nextDeck());
    const fault = deck.pop();

    await Promise.all(fault.targets.map((target) => underWay.get(target)));
    await restIfDue();
    await comesTrue(() => !isAhead(), CATCH_UP_MS);
    await sleep(random.between(0, pauseMs));
    if (isEnough()) break;

    const injecting = inject(fault, number);
    // A failure surfaces when the fault is waited for.
    injecting.catch(() => {});
    for (const target of fault.targets) underWay.set(target, injecting);
  }
  await Promise.all(underWay.values());
}
