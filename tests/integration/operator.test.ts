import { fetchRecord, playEagerly, verifyRecord } from "@ladders/client";
import { describe, expect, it } from "vitest";
import { sharedStack } from "../stack/index.js";
import { openCampaign } from "../support/campaign.js";
import { onBoard, outcomeOf, setTable, shortPayingGame } from "../support/table.js";

const stack = sharedStack();

describe("a game with invited players", () => {
  it("seats nobody else, early or late, and waits for them all unless an operator starts it", async () => {
    const operator = await stack.operator();
    const [ann, ben, cleo, stranger] = await Promise.all([1, 2, 3, 4].map(() => stack.newPlayer()));
    const invitedPlayerIds = [ann, ben, cleo].map(({ playerId }) => playerId);
    const { game } = await stranger.game.createGame({ ...onBoard(), invitedPlayerIds });
    const gameId = game.id;
    for (const player of [ann, ben]) await player.game.joinGame({ gameId });

    expect(await outcomeOf(stranger.game.joinGame({ gameId }))).toBe("NOT_INVITED");
    await expect(ann.game.startGame({ gameId })).rejects.toMatchObject({
      reason: "NOT_ENOUGH_PLAYERS",
      metadata: { awaited_player_ids: JSON.stringify([cleo.playerId]) },
    });

    await operator.game.startGame({ gameId });
    expect(await outcomeOf(stranger.game.joinGame({ gameId }))).toBe("NOT_INVITED");
    expect((await cleo.game.joinGame({ gameId })).game).toMatchObject({
      invitedPlayerIds,
      seats: { length: 3 },
    });
  });
});

describe("ListGames", () => {
  it("shows an operator the unlisted games", async () => {
    const { gameId, operator } = await setTable(stack, { unlisted: true });
    const listed = await setTable(stack);

    const { games } = await operator.game.listGames({ unlisted: true, pageSize: 100 });

    expect(games.map(({ id }) => id)).toContain(gameId);
    expect(games.map(({ id }) => id)).not.toContain(listed.gameId);
  });
});

describe("a failed settlement", () => {
  it("leaves nothing held, and counts as unpaid until an operator makes it good", async () => {
    const { campaignId } = await openCampaign(stack);
    const { gameId, operator, players } = await setTable(stack, {
      ...shortPayingGame([6, 6], [1, 1]),
      campaignId,
    });
    const unpaidIds = async () => (await operator.game.listGames({ unpaid: true })).games.map(({ id }) => id);
    expect(await outcomeOf(operator.game.resolveSettlement({ gameId }))).toBe("INVALID_REQUEST");

    const winners = [{ playerId: `other-${gameId}`, name: "Other", moves: 30 }];
    await (await stack.service()).prize.settleGame({ gameId, shortestMoves: 2, winners });
    const [failed] = await Promise.all(players.map((player) => playEagerly(player, gameId)));
    expect(failed.settlementFailure).toContain("SETTLEMENT_CONFLICT");
    expect(await unpaidIds()).toContain(gameId);
    await expect.poll(async () => (await operator.prize.auditLedger({})).heldGameIds).not.toContain(gameId);

    const { game } = await operator.game.resolveSettlement({ gameId, note: "Paid by correction" });
    const again = await operator.game.resolveSettlement({ gameId });

    expect([game, again.game]).toMatchObject(Array(2).fill({ settlementResolution: "Paid by correction" }));
    expect(await unpaidIds()).not.toContain(gameId);
    expect(verifyRecord(await fetchRecord(stack.anonymous, gameId))).toMatchObject({ valid: true });
  });
});

describe("ErasePlayer", () => {
  it("takes one name out of ended and running games, which go on and verify", async () => {
    const paid = await setTable(stack, shortPayingGame([6, 6], [1, 1]));
    const [ann] = paid.players;
    await Promise.all(paid.players.map((player) => playEagerly(player, paid.gameId)));
    const running = await setTable(stack, { seats: 1, start: false, ...shortPayingGame([1, 1], [6, 6]) });
    await ann.game.joinGame({ gameId: running.gameId });
    await running.operator.game.startGame({ gameId: running.gameId });

    const erase = () => paid.operator.game.erasePlayer({ playerId: ann.playerId });
    expect([await erase(), await erase()]).toEqual([{ gameCount: 2 }, { gameCount: 0 }]);
    await Promise.all([...running.players, ann].map((player) => playEagerly(player, running.gameId)));

    const records = await Promise.all(
      [paid, running].map(({ gameId }) => fetchRecord(stack.anonymous, gameId)),
    );
    expect(records.map(({ game }) => game.seats.map(({ name }) => name))).toEqual([
      ["Erased player", "Ben"],
      ["Ann", "Erased player"],
    ]);
    expect(records.map(({ game }) => game.payouts[0].name)).toEqual(["Erased player", "Erased player"]);
    expect(records.map(verifyRecord)).toMatchObject([{ valid: true }, { valid: true }]);
  });
});
