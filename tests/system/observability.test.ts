import { signUp } from "@ladders/client";
import { afterAll, describe, expect, it } from "vitest";
import { startStack } from "../stack/index.js";
import { outcomeOf, setTable, shortPayingGame, withClock } from "../support/table.js";

const stack = await startStack({ replicas: { web: 0 }, env: { LADDERS_LOG_LEVEL: "debug" } });
afterAll(stack.stop);

const [[board], [game], [prize]] = ["board", "game", "prize"].map((name) => stack.processes[name]);

const guest = await signUp(stack.anonymous, "Ann");
await guest.game.createGame({}, { requestId: "follow-me" });
await outcomeOf(guest.game.roll({ gameId: "nowhere" }));
const [paid, idle] = [
  await setTable(stack, shortPayingGame([6, 6], [1, 1])),
  await setTable(stack, withClock(100)),
];
await paid.playRound();
await paid.playRound();
await Promise.all([paid.allEvents(), idle.allEvents()]);

const metricsOf = async ({ metricsUrl }) => (await (await fetch(metricsUrl)).text()).split("\n");

describe("metrics", () => {
  it("count calls, games, evictions and money", async () => {
    const service = 'service="ladders.game.v1.GameService"';

    await expect
      .poll(() => metricsOf(game))
      .toEqual(
        expect.arrayContaining([
          `ladders_calls_total{${service},method="Roll",outcome="OK"} 4`,
          `ladders_calls_total{${service},method="Roll",outcome="GAME_NOT_FOUND"} 1`,
          `ladders_call_seconds_count{${service},method="Roll"} 5`,
          "ladders_moves_total 4",
          "ladders_live_games 1",
          "ladders_stored_games 3",
          "ladders_unpaid_games 0",
          "ladders_open_streams 0",
          "ladders_commit_conflicts_total 0",
          "ladders_evictions_total 2",
          "ladders_timer_lateness_seconds_count 2",
        ]),
      );
    expect(await metricsOf(prize)).toContain("ladders_paid_cents_total 101000");
  });
});

describe("logs", () => {
  const methodsOf = (requestId) =>
    [game, board, prize].map((each) =>
      each
        .logs()
        .filter((line) => line.requestId === requestId)
        .map((line) => line.method ?? line.msg),
    );

  it("follow a request and a settlement across the services", async () => {
    await expect
      .poll(() => methodsOf("follow-me"))
      .toEqual([["CreateGame"], ["GenerateBoard"], ["GetPrizeTable"]]);
    await expect.poll(() => methodsOf(`settle-${paid.gameId}`)).toEqual([["game paid"], [], ["SettleGame"]]);
  });

  it("are JSON lines that hold no token, secret or seed, even at the debug level", async () => {
    const text = [game, board, prize].map((each) => each.logText()).join("");

    for (const line of text.trim().split("\n")) expect(JSON.parse(line)).toHaveProperty("level");
    for (const secret of [guest.token.split(".")[2], stack.secret, (await paid.read()).diceSeed])
      expect(text).not.toContain(secret);
  });
});
