import { signUp } from "@ladders/client";
import { decodeJwt } from "jose";
import { describe, expect, it } from "vitest";
import { sharedStack } from "../stack/index.js";
import { outcomeOf } from "../support/table.js";

const stack = sharedStack();

describe("guests", () => {
  it.each(["José", "李雷", "007", "<b>Mary Ann</b>", "🐍".repeat(40)])("may be called %s", async (name) => {
    const { player, token } = await stack.anonymous.game.createPlayer({ name });

    expect(decodeJwt(token)).toMatchObject({ sub: player.id, name, role: "player" });
    expect((decodeJwt(token).exp - Date.now() / 1000) / 86_400).toBeCloseTo(365, 0);
  });

  it.each(["", "   ", "x".repeat(41), "Ann\nBen", "\u202eAnn"])("may not be called %j", async (name) => {
    await expect(stack.anonymous.game.createPlayer({ name })).rejects.toThrow("INVALID_REQUEST: name must");
  });

  it("renew their token, and stay the same player", async () => {
    const guest = await signUp(stack.anonymous, "Ann");

    const { player, token } = await guest.game.refreshToken({});

    expect(player).toEqual({ id: guest.playerId, name: "Ann" });
    expect(await outcomeOf(guest.withToken(token).game.refreshToken({}))).toBe("OK");
  });

  it("change their name, and sit down under the new one as the same player", async () => {
    const guest = await signUp(stack.anonymous, "Ann");
    await expect(guest.game.refreshToken({ name: " " })).rejects.toThrow("INVALID_REQUEST: name must");

    const renamed = guest.withToken((await guest.game.refreshToken({ name: "Zoë" })).token);

    const { game } = await renamed.game.createGame({ unlisted: true });
    const { seats } = (await renamed.game.joinGame({ gameId: game.id })).game;
    expect(seats).toMatchObject([{ playerId: guest.playerId, name: "Zoë" }]);
    expect((await renamed.game.getPlayer({})).guest).toBe(true);
  });
});
