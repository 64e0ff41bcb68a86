import { setTimeout as sleep } from "node:timers/promises";
import type { DedicatedStack } from "../../stack/start-stack.js";
import type { TestRedis } from "../../support/test-redis.js";
import { comesTrue } from "../../support/wait-until.js";
import type { Gap } from "../checker/history.js";
import { PROCESS_FAULTS } from "./process-faults.js";
import { type Random, seededRandom } from "./random.js";
import { REDIS_FAULTS } from "./redis-faults.js";

const CATCH_UP_MS = 30_000;

export const FAULTS = [...PROCESS_FAULTS, ...REDIS_FAULTS];

export interface Scene {
  readonly stack: DedicatedStack;
  readonly redis: TestRedis;
  readonly gaps: Gap[];
  /** How many faults of each kind have hit. */
  readonly hits: Record<string, number>;
}

export interface Fault {
  readonly name: string;
  /** Faults on one target follow each other. Faults on different targets overlap. */
  readonly target: string;
  /** Does the damage, restores what it stopped, and says whether it hit anything. */
  strike(scene: Scene, random: Random): Promise<boolean>;
}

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
export async function bringFaults(
  scene: Scene,
  schedule: Schedule,
  { isEnough, isAhead }: Pace,
): Promise<void> {
  const { seed, faults, pauseMs } = schedule;
  const random = seededRandom(seed, "schedule");
  const underWay = new Map<string, Promise<void>>();

  async function strike(fault: Fault, number: number): Promise<void> {
    if (await fault.strike(scene, seededRandom(seed, `fault ${number}`))) scene.hits[fault.name]++;
  }

  let deck: Fault[] = [];
  for (let number = 1; !isEnough(); number++) {
    if (deck.length === 0) deck = random.shuffle(faults);
    const fault = deck.pop();

    await underWay.get(fault.target);
    await comesTrue(() => !isAhead(), CATCH_UP_MS);
    await sleep(random.between(0, pauseMs));
    if (isEnough()) break;

    const striking = strike(fault, number);
    // A failure surfaces when the fault is waited for.
    striking.catch(() => {});
    underWay.set(fault.target, striking);
  }
  await Promise.all(underWay.values());
}
