import { randomUUID } from "node:crypto";
import { once } from "node:events";
import { readFile } from "node:fs/promises";
import { createServer } from "node:http";
import { proto } from "@ladders/contracts";
import { describe, expect, onTestFinished, test } from "vitest";
import { sharedStack, startStack } from "../stack/index.js";
import { openCampaign } from "../support/campaign.js";
import { startWebhookReceiver } from "../support/webhook-receiver.js";
import { expectAccessible } from "./expect-accessible.js";
import { chromiumPath } from "./launch-chromium.js";
import { visitors } from "./visitor.js";

const stack = sharedStack();

const PIXEL = Buffer.from(
  "iVBORw0KGgoAAAANSUhEUgAAAAEAAAABCAYAAAAfFcSJAAAADUlEQVR42mNkYPhfDwAChwGA60e6kgAAAABJRU5ErkJggg==",
  "base64",
);

/** Every game wins its one prize. */
const SURE_WIN = {
  prizeTable: undefined,
  solo: { prizes: [{ id: "euro", title: "<b>Five</b>", kind: proto.PrizeKind.PRIZE_KIND_CASH, cents: 500 }] },
};

describe.skipIf(!chromiumPath)("the admin page", () => {
  const visit = visitors(stack.webUrl);

  const tokenOf = (role, sub = `${role}-${randomUUID()}`) => stack.mintToken({ sub, role });

  async function open(hash, options = {}) {
    const tab = await visit(`admin${hash}`, { timezoneId: "UTC", ...options });
    const { page } = tab;
    const field = (label) => page.getByLabel(label, { exact: true });

    return {
      ...tab,
      field,
      go: (place) => page.goto(`/admin${place}`),
      sections: () => page.getByRole("navigation").getByRole("link").allTextContents(),
      async fill(fields) {
        for (const [label, text] of Object.entries(fields)) await field(label).fill(text);
      },
      /** Presses a button, expects its question, and goes through with it. */
      async confirm(name, question) {
        await tab.button(name).first().click();
        await page.getByRole("dialog", { name: question }).getByRole("button", { name }).press("Enter");
      },
    };
  }

  async function win(campaignId, player) {
    await player.campaign.playSolo({ campaignId, number: 1 });
    return player.playerId;
  }

  test("lets marketing make, try, change and pause a campaign, and a viewer only read it", async () => {
    const id = `admin-${randomUUID()}`;
    const operator = await stack.operator();
    const stored = async () => (await operator.campaign.getCampaign({ campaignId: id })).campaign;

    const { stdout } = await stack.ladders([
      "admin",
      "--role",
      "marketing",
      "--subject",
      "maria",
      "--url",
      stack.webUrl,
    ]);
    expect(stdout).toContain(`${stack.webUrl}/admin#token=`);
    const maria = await open(new URL(stdout).hash);
    const { page } = maria;
    await expect.poll(maria.sections).toEqual(["Campaigns"]);
    expect(page.url()).not.toContain("token");

    await maria.follow("New campaign");
    await maria.fill({ Id: id, Title: "Spring", Budget: "1,000", "Rolls in a game": "1" });
    await maria.fill({ "Prize's title": "A coffee", Value: "3" });
    await maria.field("Kind").selectOption("code");
    await maria.press("Create");
    await expect
      .poll(maria.alert)
      .toContain("Budget: an amount in USD must be a number with no symbol or comma");
    await maria.fill({ Budget: "1000" });
    await maria.field("End").press("1");
    await maria.press("Create");
    await expect.poll(maria.alert).toContain("The start or the end is incomplete");
    await maria.fill({ End: "2099-01-01T00:00" });
    await page.getByLabel("Only with entries that your shop grants").check();

    await maria.fill({ "Or ask for odds of 1 in": "100" });
    await maria.press("Find cells");
    await expect.poll(maria.text("Board and prizes")).toContain("the nearest found is 1 in 6");

    // One throw of one die reaches cell 1 or 2 in two games of six.
    await maria.press("Cell 1");
    await expect.poll(maria.text("Board and prizes")).toContain("A coffee on 1 1 in 6");
    await maria.press("Cell 2");
    await expect.poll(maria.text("Forecast")).toMatch(/A game costs \$1\.00 on average.*1 in 3/);

    await maria
      .field("Choose a logo")
      .setInputFiles({ name: "logo.png", mimeType: "image/png", buffer: PIXEL });
    await maria.fill({ "Background colour": "#102030" });
    await page.locator("summary", { hasText: "German" }).click();
    await maria.fill({ "Title in German": "Frühling" });

    const preview = page.frameLocator("iframe");
    await preview.getByRole("button", { name: "Try it" }).press("Enter");
    await preview.getByRole("region", { name: "Result" }).waitFor();
    await preview.locator("img.logo").waitFor();
    await maria.field("Language of the preview").selectOption("de");
    await preview.getByRole("heading", { name: "Frühling" }).waitFor();
    await expectAccessible(maria, "Preview");

    await maria.confirm("Create", `Create ${id}?`);
    await expect.poll(maria.text("Prizes")).toContain("No codes loaded");
    expect(await stored()).toMatchObject({
      budgetCents: 100_000,
      grantedEntries: true,
      entriesPerDay: 0,
      titles: { de: "Frühling" },
      look: { backgroundColor: "#102030", logo: expect.stringMatching(/^\w{64}$/) },
      solo: { rolls: 1, prizes: [{ title: "A coffee", cents: 300, cells: [1, 2] }] },
    });

    await maria.follow("Edit");
    const buffer = Buffer.from(`Value;Code\n3;A-${id}\n3;B-${id}\n3;A-${id}\n`);
    await maria.field("File of codes").setInputFiles({ name: "codes.csv", mimeType: "text/csv", buffer });
    await maria.confirm("Load the codes", "Load 3 codes for prize-1?");
    await expect.poll(maria.text()).toContain("Added 2 codes. Skipped 1 duplicate, on line 4.");

    await expect.poll(maria.text()).toContain("2 left now");
    await maria.fill({ Title: "Early spring" });
    await maria.press("Save");
    await operator.campaign.updateCampaign({ campaign: { id, budgetCents: 200_000 } });
    await page.getByRole("dialog").getByRole("button", { name: "Save" }).press("Enter");
    await expect.poll(maria.alert).toContain("Somebody else has changed “Budget” since you began");
    expect((await stored()).title).toBe("Spring");

    // The tab keeps a draft while another screen is shown.
    await maria.follow("Back to the dashboard");
    await maria.follow("Edit");
    await maria.press("Keep my changes");
    await maria.confirm("Save", "Save these changes?");
    await maria.press("Pause");
    await maria.button("Resume").waitFor();
    expect(await stored()).toMatchObject({ title: "Early spring", budgetCents: 200_000, paused: true });

    const { campaignId } = await openCampaign(stack, { ...SURE_WIN, endTime: new Date(Date.now() + 864e6) });
    const playerId = await win(campaignId, await stack.newPlayer("Ada"));
    await maria.go(`#token=${await tokenOf("viewer")}&return_to=/campaigns/${campaignId}/edit`);
    await expect.poll(maria.text("Standings")).toContain("Ada1$5");
    await expectAccessible(maria, "Spent$5 of $100,000");
    expect(await page.getByRole("main").getByRole("button").count()).toBe(0);
    expect(await page.content()).not.toContain(playerId);
  });

  test("lets support look a customer up, check their games, grant, cancel and block", async () => {
    const { campaignId, entriesLeft } = await openCampaign(stack, {
      ...SURE_WIN,
      grantedEntries: true,
      unlimitedEntries: false,
    });
    const [ada, ben] = await Promise.all([stack.newPlayer("Ada"), stack.newPlayer("Ben")]);
    const sam = await open(`#token=${await tokenOf("support")}&return_to=/customers`);
    await expectAccessible(sam, "Find a customer");
    expect(await sam.sections()).toEqual(["Campaigns", "Customers"]);

    await sam.fill({ "Customer id": ada.playerId });
    await sam.press("Look up");
    await expect.poll(sam.alert).toContain("Nothing is known of this id");
    await sam.field("Campaign").selectOption(campaignId);
    await sam.fill({ Entries: "2" });
    await sam.confirm("Grant", `Give ${ada.playerId} 2 entries?`);
    await expect.poll(sam.text("History")).toContain("Was granted 2 entries");
    expect(await entriesLeft(ada)).toBe(2);

    await win(campaignId, ada);
    const gameId = await (await openCampaign(stack)).lobby();
    for (const player of [ada, ben]) await player.game.joinGame({ gameId });
    await ada.game.startGame({ gameId });
    await ada.game.roll({ gameId, moveNumber: 1 });

    await sam.page.reload();
    await expectAccessible(sam, "Played solo game 1, and won <b>Five</b>");
    await sam.follow("Replay");
    await sam.press("Check the dice");
    await expectAccessible(sam, "The dice check out");

    await sam.page.goBack();
    await sam.follow("Open");
    await sam.confirm("Cancel the game", "Cancel this game?");
    await sam.press("Check the dice");
    await expectAccessible(sam, "The dice check out");

    await sam.follow(ada.playerId);
    await expect.poll(sam.text("History")).toContain("Sat at a table whose game was abandoned");
    await sam.fill({ Reason: "Many accounts" });
    await sam.confirm("Block", `Block ${ada.playerId}?`);
    await expect.poll(() => entriesLeft(ada).catch(({ reason }) => reason)).toBe("BLOCKED");
    await sam.press("Unblock");
    await expect.poll(() => entriesLeft(ada).catch(({ reason }) => reason)).toBe(1);
  });

  test("lets finance download, adjust and audit, and an operator read who did what", async () => {
    const { campaignId, operator } = await openCampaign(stack, SURE_WIN);
    const playerId = await win(campaignId, await stack.newPlayer("=Ada"));
    const subject = `finance-${randomUUID()}`;
    const token = await tokenOf("finance", subject);
    const fay = await open(`#token=${token}&return_to=/money`);
    const { page } = fay;

    await fay.field("What").selectOption(campaignId);
    await fay.field("A CSV file for").selectOption("program");
    const [download] = await Promise.all([page.waitForEvent("download"), fay.press("Download")]);
    expect(download.suggestedFilename()).toBe(`winners-${campaignId}.csv`);
    const { stdout } = await stack.ladders(["ledger", "--csv", "--campaign", campaignId]);
    expect(stdout).toContain(playerId);
    expect(await readFile(await download.path(), "utf8")).toBe(stdout);

    await fay.press("Run the audit");
    await expectAccessible(fay, "The books balance");
    expect(await fay.sections()).toEqual(["Campaigns", "Money"]);

    await fay.fill({ "Customer id": playerId });
    await fay.press("Open the wallet");
    await fay.fill({ "Amount in USD": "1.50" });
    await fay.press("Record");
    await fay.press("Go back");
    await fay.confirm("Record", `Take $1.50 from the wallet of ${playerId}?`);
    await expectAccessible(fay, "Withdrawal of $1.50");
    expect((await operator.prize.getWallet({ playerId, currency: "USD" })).balanceCents).toBe(350);

    await operator.staff.blockPlayer({ playerId: subject });
    const revoked = stack.anonymous.withToken(token);
    await expect.poll(() => revoked.staff.getStaffMember({}).catch(({ reason }) => reason)).toBe("BLOCKED");
    await page.reload();
    await expectAccessible(fay, "Your access has been revoked.");

    await fay.go(`#token=${await tokenOf("operator")}&return_to=/log`);
    await fay.fill({ "Member of staff": subject });
    await fay.press("Filter");
    await expect.poll(() => page.getByRole("row").count()).toBe(2);
    await expectAccessible(fay, `${subject}financeAdjust wallet`);
    expect(await fay.text()()).toContain("amount: -$1.50balance: $5 → $3.50");

    await fay.press("Sign out");
    await page.reload();
    await expect.poll(fay.text()).toContain("This page is for staff.");
  });

  test("goes by way of a company's own sign-in, and resends a webhook", async () => {
    const receiver = await startWebhookReceiver(() => 410);
    onTestFinished(() => receiver.stop());

    const company = createServer(async (request, response) => {
      const returnTo = new URL(request.url, companyUrl).searchParams.get("return_to");
      const token = await own.mintToken({ sub: "fay", role: "finance" });
      response.writeHead(302, { location: `${own.webUrl}/admin#token=${token}&return_to=${returnTo}` }).end();
    });
    await once(company.listen(0, "127.0.0.1"), "listening");
    onTestFinished(() => company.close().closeAllConnections());
    const companyUrl = `http://127.0.0.1:${company.address().port}`;

    const env = { ...receiver.env, LADDERS_ADMIN_SIGN_IN_URL: companyUrl };
    const own = await startStack({ replicas: { board: 0, game: 0 }, env });
    onTestFinished(own.stop);
    await win((await openCampaign(own, SURE_WIN)).campaignId, await own.newPlayer());
    const { webhook } = await own.operator();
    await expect.poll(async () => (await webhook.listDeliveries({})).stopTime).toBeDefined();

    const fay = await open("#/money", { url: own.webUrl, otherOrigins: [companyUrl] });
    await fay.button("Resend").waitFor();
    await expectAccessible(fay, "Your shop asked for a stop");
    receiver.answer = () => 204;
    await fay.confirm("Resend", "Send 1 ledger entry again?");
    await expect.poll(() => receiver.accepted.length).toBe(1);

    await fay.press("Sign out");
    await expect.poll(fay.text()).toContain("You have signed out.");
    await fay.follow("Sign in");
    await expect.poll(fay.text("Undelivered webhooks")).toContain("Nothing is waiting.");
  });
});
