import { playEagerly } from "@ladders/client";
import { describe, expect, test } from "vitest";
import { sharedStack } from "../stack/index.js";
import { openCampaign } from "../support/campaign.js";
import { shortPayingGame } from "../support/table.js";
import { expectAccessible } from "./expect-accessible.js";
import { chromiumPath } from "./launch-chromium.js";
import { campaignHash, gameHash, visitors } from "./visitor.js";

const stack = sharedStack();
const FIRST_WINS = [
  [6, 6],
  [1, 1],
];

describe.skipIf(!chromiumPath)("the page's money", () => {
  const visit = visitors(stack.webUrl);

  async function win(gameId, winner) {
    const players = [winner, await stack.newPlayer("Ben")];
    for (const player of players) await player.game.joinGame({ gameId });
    await winner.game.startGame({ gameId });
    await Promise.all(players.map((player) => playEagerly(player, gameId)));
  }

  test("is in the currency of each game and wallet, and play money is called so", async () => {
    const { campaignId, operator, lobby } = await openCampaign(stack, { currency: "JPY" });
    const player = await stack.newPlayer("Ada");
    const ada = await visit(campaignHash(campaignId), { token: player.token });
    await expect.poll(ada.text("Campaign")).toContain("Win up to ¥11,000");

    const forYen = await lobby(FIRST_WINS);
    await ada.page.goto(`/${gameHash(forYen)}`);
    await expect.poll(ada.text("Prizes")).toContain("A win pays ¥1,000.");
    await win(forYen, player);
    await expect.poll(ada.text("Result")).toContain("Paid to Ada¥11,000");
    expect(await ada.text()()).not.toMatch(/play money|\$/);

    const { game } = await operator.game.createGame(shortPayingGame(...FIRST_WINS));
    await ada.page.goto(`/${gameHash(game.id)}`);
    await expect.poll(ada.text("Prizes")).toContain("A win pays $10 in play money.");
    await win(game.id, player);
    await expect.poll(ada.text("Result")).toContain("Paid to Ada$1,010This is play money");

    await ada.follow("Wallet");
    await expect.poll(ada.text("Balance")).toBe("Ada¥11,0001 win");
    await expectAccessible(ada, "¥1,000 + ¥10,000 bumper");
    await ada.page.getByLabel("Currency").selectOption("Play money");
    await expect.poll(ada.text("Balance")).toContain("$1,010in play money");
    await expect.poll(ada.text("History")).toMatch(/^[^¥]*\$1,000 bumper$/);

    await ada.follow("Leaders");
    await expect.poll(ada.text()).toMatch(/most prize money.*Ada you1 win¥11,000/);

    const stranger = await visit("#/leaderboard");
    await expect.poll(stranger.text()).toMatch(/most play money.*\$1,010/);
    expect(await stranger.text()()).not.toContain("¥");

    // A customer whose id is an e-mail address is told why they get no seat, and still has a wallet.
    const token = await stack.mintToken({ sub: "ada@example.com" });
    await ada.page.goto(`/#token=${token}&campaign=${campaignId}`);
    await ada.press(/^Play as/);
    await expect.poll(ada.alert).toContain("e-mail address");

    await ada.follow("Wallet");
    await expect.poll(ada.text("Balance")).toMatch(/[$¥]0/);
  });
});
