import { expect, it } from "vitest";
import { Arrivals } from "./arrivals.js";

/** A time of arrival for which no wait runs out, however slow the machine is. */
const NEVER_OVERDUE = Number.MAX_SAFE_INTEGER;

/** Arrivals with a stand-in for the games. `outcomesAt` says what comes of a table. */
function openArrivals(outcomesAt = (names) => names.map(() => ({ status: "running" }))) {
  const tables = [];
  const lobby = [];
  const arrivals = new Arrivals({
    async seatTable(entrants) {
      tables.push(entrants.map(({ name }) => name).join(""));
      return outcomesAt(entrants.map(({ name }) => name));
    },
    async seatInLobby({ name }) {
      const seated = lobby.push(name) % 5;
      return { status: seated > 0 ? "lobby" : "running", seats: Array(seated) };
    },
  });

  const arrive = (names, arrivedAt = performance.now()) =>
    Promise.allSettled([...names].map((name) => arrivals.seat({ name, arrivedAt })));
  return { tables, lobby, arrive };
}

it("each five make a table, and only those who are left over go to the open lobby", async () => {
  const { tables, lobby, arrive } = openArrivals();

  await arrive("abcdefghijkl");

  expect([tables, lobby.join("")]).toEqual([["abcde", "fghij"], "kl"]);
});

it("those who sit in the lobby get company before any table is made", async () => {
  const { tables, lobby, arrive } = openArrivals();
  await arrive("a");

  await arrive("bcdefghij");

  expect([tables, lobby.join("")]).toEqual([["fghij"], "abcde"]);
});

it("those who have to begin again keep their place in the queue", async () => {
  const { tables, arrive } = openArrivals();

  await Promise.all([arrive("fghij"), arrive("abcde", 0)]);

  expect(tables).toEqual(["abcde", "fghij"]);
});

it("each entrant of a table gets their own outcome", async () => {
  const refusal = new Error("no entry left");
  const { lobby, arrive } = openArrivals(() => [undefined, refusal, "lobby", undefined, undefined]);

  const [a, b, c] = await arrive("abcde", NEVER_OVERDUE);

  expect([a.value, b.reason, c.value.status, lobby]).toEqual([undefined, refusal, "lobby", ["c"]]);
});

it("a player whose tables keep failing because of others goes to the open lobby", async () => {
  const refusal = new Error("no entry left");
  const { lobby, arrive } = openArrivals(() => [undefined, undefined, refusal, refusal, refusal]);

  await Promise.all([arrive("a", performance.now() - 1000), arrive("bcde", NEVER_OVERDUE)]);

  expect(lobby).toEqual(["a"]);
});
