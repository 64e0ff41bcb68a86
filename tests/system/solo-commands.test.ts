import { writeFileSync } from "node:fs";
import { join } from "node:path";
import { afterAll, expect, test } from "vitest";
import { startStack } from "../stack/index.js";
import { temporaryFolder } from "../stack/temporary-folder.js";
import { startWebhookReceiver } from "../support/webhook-receiver.js";

const receiver = await startWebhookReceiver();
const stack = await startStack({ replicas: { web: 0 }, env: receiver.env });
afterAll(() => Promise.all([stack.stop(), receiver.stop()]));

async function ladders(line, options) {
  const { code, stdout, stderr } = await stack.ladders(line.split(" "), options);
  expect(code, stderr).toBe(0);
  return stdout;
}

test("a forecast finds cells for a wanted chance, and says when the stock and the budget run out", async () => {
  const input = `
id: spring
budget_cents: 500000
start_time: 2030-03-01
end_time: 2030-03-28
solo:
  board: {size: 10}
  rolls: 1
  prizes:
    - {id: mug, kind: item, cents: 600, cells: [1], stock: 250}
    - {id: cash, kind: cash, cents: 300, chance: 1 in 3}`;
  const forecast = await ladders("campaign forecast - --entries-per-day 600", { input });

  expect(forecast).toMatch(/mug +1 in 6 +250 +2030-03-03, day 3\ncash +1 in 3 /);
  expect(forecast).toContain("A game costs $2.00 on average");
  expect(forecast).toContain("the budget runs out on 2030-03-06, day 6");
});

test("a purchase earns a voucher, which is verified, exported, sent to the webhook and recovered", async () => {
  const folder = temporaryFolder();
  const save = (name, content) => {
    writeFileSync(join(folder, name), content);
    return join(folder, name);
  };
  save("logo.png", Buffer.from("89504e470d0a1a0a", "hex"));
  const terms = save(
    "coffee.yaml",
    `id: coffee
budget_cents: 10000
granted_entries: true
titles: {de: Kaffee}
look: {logo: logo.png, accent_color: "#1a7f5a"}
solo: {prizes: [{id: latte, kind: code, cents: 300}]}`,
  );

  const created = await ladders(`campaign create ${terms} --json`);
  expect(await ladders("campaign create - --json", { input: created })).toBe(created);
  expect(
    await ladders(`campaign codes coffee latte ${save("codes.csv", "Code;Value\n0042;3\n0042;3\n")}`),
  ).toBe("Added 1 code to latte, which now has 1 left.\nSkipped 1 duplicate, on line 3.\n");

  const ada = await stack.newPlayer();
  expect(await ladders(`campaign grant coffee ${ada.playerId} --count 3 --request-id receipt-1`)).toContain(
    "3 unused",
  );
  const { game } = await ada.campaign.playSolo({ campaignId: "coffee", number: 1 });
  expect(game.clientSeed).not.toBe("");

  const [revoked, winners, standings, games, verdict] = await Promise.all([
    ladders("campaign revoke coffee --request-id receipt-1"),
    ladders("ledger --campaign coffee --json"),
    ladders("leaderboard --campaign coffee --week today"),
    ladders(`campaign games coffee ${ada.playerId} --json`),
    ladders(`verify solo:coffee:1 --player ${ada.playerId}`),
  ]);
  expect(revoked).toContain("took back 2");
  expect(standings).toMatch(/\$3 +1 +Ada/);
  expect(verdict).toContain("checks out");

  const forged = await stack.ladders(["verify", "-"], {
    input: games.replace(game.diceSeed, "0".repeat(64)),
  });
  expect(forged).toMatchObject({ code: 1, stdout: expect.stringContaining("WRONG (commitment)") });

  const prize = { prizeId: "latte", prizeKind: "PRIZE_KIND_CODE", prizeCents: 300, code: "0042" };
  expect(JSON.parse(winners)).toMatchObject({ ...prize, cents: 0 });
  await expect.poll(() => receiver.accepted).toMatchObject([{ data: prize }]);

  // The webhook tells of a second prize that the ledger has lost.
  const lost = { ...receiver.accepted[0].data, sequence: 2, gameId: "solo:coffee:2:0f", code: "0043" };
  expect(await ladders("recover -", { input: winners + JSON.stringify({ data: lost }) })).toContain(
    "Entered 1 entry again",
  );

  const { games: recovered } = await ada.campaign.listSoloGames({ campaignId: "coffee" });
  expect(recovered.map(({ code }) => code)).toEqual(["0043", "0042"]);

  // An export by finance has no codes. The webhook's body makes up for that, for one of these two prizes.
  const [third, fourth] = [3, 4].map((number) => ({
    ...lost,
    sequence: number,
    gameId: `solo:coffee:${number}:0f`,
    code: "",
  }));
  const input = [{ data: { ...third, code: "0044" } }, third, fourth]
    .map((each) => JSON.stringify(each))
    .join("");
  expect(await stack.ladders(["recover", "-"], { input })).toMatchObject({
    code: 2,
    stderr: expect.stringContaining("the files lack the voucher code of entry 4;"),
  });
});

test("recover draws new seeds, even for a campaign that was paused already", async () => {
  const [operator, ben] = [await stack.operator(), await stack.newPlayer()];
  const solo = { prizes: [{ id: "points", kind: 3 }] };
  await operator.campaign.createCampaign({ campaign: { id: "paused", budgetCents: 1, paused: true, solo } });
  const commitment = async () =>
    (await ben.campaign.getCampaign({ campaignId: "paused" })).soloOffer.diceCommitment;

  const before = await commitment();
  await ladders("recover");
  expect(await commitment()).not.toBe(before);
});
