import { fetchRecord, proto, verifyRecord } from "@ladders/client";
import { expect } from "vitest";
import { openRedis } from "../support/open-redis.js";
import { onBoard, setTable, shortPayingGame } from "../support/table.js";
import { waitUntil } from "../support/wait-until.js";

export const { LEDGER_ENTRY_KIND_WITHDRAWAL, LEDGER_ENTRY_KIND_CORRECTION } = proto.LedgerEntryKind;

/** What `winShortGame` pays: $10, and the bumper for a shortest game. */
export const SHORT_GAME_CENTS = 101_000;

/** Two players pass a checkpoint, which is written every 256 events, in this many rounds. */
export const ROUNDS_PER_CHECKPOINT = 130;

/** Too long to end in a test. Every first move takes a jump, and some take a chain of them. */
export const LONG_BOARD = onBoard({
  size: 10_000,
  ladders: [1, 2, 3, 4, 5, 6].map((bottom) => ({ bottom, top: 20 + bottom })),
  snakes: [22, 24, 26].map((head) => ({ head, tail: head - 10 })),
});

/** A finished paying game, which its first player has won. */
export async function winShortGame(stack) {
  const table = await setTable(stack, shortPayingGame([6, 6], [1, 1]));
  await playRounds(table, 2);
  return table;
}

export async function playRounds(table, count: number): Promise<void> {
  for (let round = 0; round < count; round++) await table.playRound();
}

/** Waits for the game's last event, and replays it by today's rules from the seed that it revealed. */
export async function expectValidRecord(stack, table): Promise<void> {
  await table.allEvents();

  expect(verifyRecord(await fetchRecord(stack.anonymous, table.gameId))).toMatchObject({ valid: true });
}

/** Makes the last heartbeat look long ago, which is all that an outage is, and waits until the game shows it. */
export async function recordOutage(stack, table): Promise<void> {
  const redis = openRedis(stack);
  const { sequence } = await table.read();

  await redis.hset("ladders:heartbeat", "lastBeat", 0).finally(() => redis.disconnect());
  await waitUntil("an outage", async () => (await table.read()).sequence > sequence);
}
