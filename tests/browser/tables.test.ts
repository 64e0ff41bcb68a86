import { playEagerly, proto } from "@ladders/client";
import { describe, expect, test } from "vitest";
import { sharedStack } from "../stack/index.js";
import { openCampaign } from "../support/campaign.js";
import { setTable } from "../support/table.js";
import { chromiumPath } from "./launch-chromium.js";
import { runningGame, scriptedGame } from "./scripted-game.js";
import { campaignHash, gameHash, visitors } from "./visitor.js";

const stack = sharedStack();

describe.skipIf(!chromiumPath)("finding a table", () => {
  const visit = visitors(stack.webUrl);

  test("Play again brings the same people to one, and each finds the old game's result in their list", async () => {
    const { gameId, ...players } = await runningGame(stack, [
      [3, 2],
      [1, 1],
    ]);
    // The next game doesn't wait for Cleo.
    const cleo = await stack.newPlayer("Cleo");
    await cleo.game.joinGame({ gameId });
    await cleo.game.leaveGame({ gameId });
    await Promise.all(Object.values(players).map((player) => playEagerly(player, gameId)));
    const ada = await visit(gameHash(gameId), { token: players.ada.token, locale: "en-GB" });

    const { game: next } = await players.ben.game.rematch({ gameId });
    await expect.poll(ada.text("Result")).toContain("Ben wants to play again.");
    await ada.press("Play again");

    await ada.button("Roll").waitFor();
    expect(ada.gameId()).toBe(next.id);

    for (let more = 0; more < 7; more++) {
      const table = await setTable(stack, { seats: 0, start: false, unlisted: true });
      await players.ada.game.joinGame({ gameId: table.gameId });
    }
    await ada.follow("Play");
    await ada.page
      .getByRole("region", { name: "Your games" })
      .getByRole("button", { name: "Show more" })
      .click();
    await expect
      .poll(ada.text("Your games"))
      .toMatch(
        RegExp(
          `Ada, Ben and CleoYou win! · \\$[\\d,]+ in play moneyTable ${gameId.slice(0, 4)} · \\d+ \\w+, [\\d:]+Replay$`,
        ),
      );
  });

  test("a quick seat outlasts a reload and a drop, on any screen, and goes with the tab", async () => {
    // A campaign has quick games of its own, which no other test can walk into.
    const { campaignId } = await openCampaign(stack);
    const player = await stack.newPlayer("Ada");
    const ada = await visit(campaignHash(campaignId), { token: player.token });
    await ada.press("Play as Ada");
    await expect.poll(ada.seat("you")).toContain("Ada");
    const gameId = ada.gameId();
    const seats = async () => (await player.game.getGame({ gameId })).game.seats;

    await ada.follow("Wallet");
    await ada.page.reload();
    // To the page, this is a lease that has run out.
    await player.game.leaveGame({ gameId });
    await expect.poll(seats).toHaveLength(1);

    await ada.page.close();
    await expect.poll(seats).toEqual([]);
  });

  test("a host invites a friend to a turn-based game, which a third person watches", async () => {
    const host = await visit("#/new");
    await host.page.getByLabel("Your name").fill("Ada");
    await host.page.getByLabel("Turn-based").check();
    await host.page.getByLabel("By invitation").check();
    await host.press("Set up the table");
    await host.press("Start the game");
    await expect.poll(host.alert).toContain("You need somebody to play against first.");

    const { hash } = new URL(await host.page.getByLabel("Invite others").inputValue());
    const friend = await visit(hash);
    await friend.takeSeat("Ben");
    await expect.poll(host.alert).toBe("");
    await host.press("Start the game");
    await host.press("Roll");

    const spectator = await visit(hash);
    await expect.poll(spectator.text("Roll")).toMatch(/It's Ben's turn.*takes nobody after its start/);
    const { game } = await stack.anonymous.game.getGame({ gameId: host.gameId() });
    expect(game).toMatchObject({ unlisted: true, mode: proto.GameMode.GAME_MODE_TURN_BASED });

    await friend.press("Leave this game");
    await friend.press("Leave for good");
    await expect.poll(spectator.seat("Ben")).toContain("Left");
    await expect.poll(friend.text("Your games")).toMatch(/Ada and Ben.*Watch$/);
  });

  test("a table for invited players says whom it waits for, and why others get no seat", async () => {
    const [ada, ben, cleo] = await Promise.all(["Ada", "Ben", "Cleo"].map(stack.newPlayer));
    const gameId = await scriptedGame(stack, [], {
      autoStartPlayers: 0,
      invitedPlayerIds: [ada.playerId, ben.playerId],
    });
    const { page, text, press } = await visit(gameHash(gameId));
    const arriveAs = ({ token }) => page.goto(`/#token=${token}&return_to=/games/${gameId}`);
    await expect.poll(text("Waiting room")).toContain("If you are one, sign in");

    await arriveAs(cleo);
    await expect.poll(text("Waiting room")).toMatch(/so there is no seat for you. You can watch/);

    await arriveAs(ada);
    await expect.poll(text("Waiting room")).toContain(`not here yet: you and ${ben.playerId}.`);
    await press("Take a seat");
    await expect.poll(text("Waiting room")).toMatch(new RegExp(`not here yet: ${ben.playerId}.*Copy$`));

    await ben.game.joinGame({ gameId });
    await expect.poll(text("Waiting room")).toMatch(/CopyStart the game$/);
  });
});
