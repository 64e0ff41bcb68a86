import { signUp, watchGame } from "@ladders/client";
import { afterAll, describe, expect, it } from "vitest";
import { mintToken, startStack } from "../stack/index.js";
import { collect, kindOf, outcomeOf, shortPayingGame, withClock } from "../support/table.js";

const [FIRST, SECOND, THIRD] = ["1", "2", "3"].map((digit) => digit.repeat(32));

const stack = await startStack({
  env: { LADDERS_TOKEN_SECRET: FIRST, LADDERS_TURN_TIMEOUT_MS: "120000" },
  replicas: { web: 0 },
});
afterAll(() => stack.stop());

const restart = (service, secret, previous) =>
  stack.processes[service][0].restart("SIGTERM", {
    LADDERS_TOKEN_SECRET: secret,
    LADDERS_PREVIOUS_TOKEN_SECRET: previous,
  });

const balanceOf = async (player) => (await player.prize.getWallet({})).balanceCents;

/** Starts a game that two new guests win together with their second move. */
async function startGame(secret) {
  const operator = stack.anonymous.withToken(await mintToken(secret, { role: "operator" }));
  const guests = await Promise.all(["Ann", "Ben"].map((name) => signUp(stack.anonymous, name)));
  const { game } = await operator.game.createGame({
    ...shortPayingGame([6, 6], [6, 6]),
    ...withClock(120_000),
  });
  const gameId = game.id;

  for (const guest of guests) await guest.game.joinGame({ gameId });
  await operator.game.startGame({ gameId });

  return {
    guests,
    playRound: (moveNumber) => Promise.all(guests.map((guest) => guest.game.roll({ gameId, moveNumber }))),
    ending: async () => kindOf((await collect(watchGame(stack.anonymous, gameId))).at(-1)),
  };
}

describe("changing the secret", () => {
  it("in the documented steps keeps a running game, a guest and their wallet", async () => {
    const { guests, playRound, ending } = await startGame(FIRST);
    const [ann] = guests;

    await restart("prize", FIRST, SECOND);
    await restart("game", FIRST, SECOND);
    await playRound(1);

    // game-service signs with the new secret, and prize-service doesn't yet.
    await restart("game", SECOND, FIRST);
    await playRound(2);
    expect(await ending()).toBe("prizesPaid");
    const renewed = ann.withToken((await ann.game.refreshToken({})).token);
    expect([await balanceOf(ann), await balanceOf(renewed)]).toEqual([101_000, 101_000]);

    await restart("prize", SECOND, FIRST);
    expect([await balanceOf(ann), await balanceOf(renewed)]).toEqual([101_000, 101_000]);
    const expired = ann.withToken(await mintToken(FIRST, { exp: 1 }));
    expect(await outcomeOf(balanceOf(expired))).toBe("TOKEN_EXPIRED");

    await Promise.all([restart("game", SECOND, ""), restart("prize", SECOND, "")]);
    expect((await renewed.game.getPlayer({})).player).toEqual({ id: ann.playerId, name: "Ann" });
    expect(await balanceOf(renewed)).toBe(101_000);
    expect(await outcomeOf(ann.game.getPlayer({}))).toBe("TOKEN_INVALID");
    expect(await outcomeOf(balanceOf(ann))).toBe("TOKEN_INVALID");
  });

  it("in game-service alone delays a payout until prize-service follows", async () => {
    const { guests, playRound, ending } = await startGame(SECOND);
    const refusedSettlements = () =>
      stack.processes.prize[0]
        .logs()
        .filter((line) => line.method === "SettleGames" && line.outcome === "TOKEN_INVALID");

    await restart("game", THIRD, SECOND);
    await playRound(1);
    await playRound(2);
    await expect.poll(refusedSettlements).not.toEqual([]);

    await restart("prize", THIRD, SECOND);
    expect(await ending()).toBe("prizesPaid");
    expect(await balanceOf(guests[0])).toBe(101_000);
  });
});
