import { signUp } from "@ladders/client";
import { decodeJwt, SignJWT, UnsecuredJWT } from "jose";
import { describe, expect, it } from "vitest";
import { mintToken, sharedStack } from "../stack/index.js";
import { collect, outcomeOf } from "../support/table.js";

const stack = sharedStack();

/** Every call that needs a token, and the roles that it lets through. */
const GUARDED = [
  ["RefreshToken", ({ game }) => game.refreshToken({}), []],
  ["CreateGame", ({ game }) => game.createGame({ mode: 9 }), ["player", "operator"]],
  ["JoinGame", ({ game }) => game.joinGame({}), ["player", "operator"]],
  ["QuickJoin", ({ game }) => game.quickJoin({ clientSeed: "\n" }), ["player", "operator"]],
  ["Rematch", ({ game }) => game.rematch({}), ["player", "operator"]],
  ["AddBot", ({ game }) => game.addBot({}), ["player", "operator"]],
  ["StartGame", ({ game }) => game.startGame({}), ["player", "operator"]],
  ["Roll", ({ game }) => game.roll({}), ["player", "operator"]],
  ["LeaveGame", ({ game }) => game.leaveGame({}), ["player", "operator"]],
  ["Play", ({ game }) => collect(game.play(ReadableStream.from([{}]))), ["player", "operator"]],
  ["CancelGame", ({ game }) => game.cancelGame({}), ["operator"]],
  ["ListGames of another", ({ game }) => game.listGames({ playerId: "another" }), ["operator"]],
  ["ListGames of the unpaid", ({ game }) => game.listGames({ unpaid: true }), ["operator"]],
  ["SettleGame", ({ prize }) => prize.settleGame({}), ["service"]],
  ["GetWallet of another", ({ prize }) => prize.getWallet({ playerId: "another" }), ["operator"]],
  ["ListPayouts of another", ({ prize }) => prize.listPayouts({ playerId: "another" }), ["operator"]],
  ["AdjustWallet", ({ prize }) => prize.adjustWallet({}), ["operator"]],
  ["ListLedgerEntries", ({ prize }) => prize.listLedgerEntries({}), ["operator"]],
  ["GetPlayer", ({ game }) => game.getPlayer({}), ["player", "operator"]],
  ["ErasePlayer", ({ game }) => game.erasePlayer({}), ["operator"]],
  ["SettleAgain", ({ game }) => game.settleAgain({}), ["operator"]],
  ["ResolveSettlement", ({ game }) => game.resolveSettlement({}), ["operator"]],
  ["CreateGame in a campaign", ({ game }) => game.createGame({ campaignId: "?" }), ["operator"]],
  ["ListGames of a campaign", ({ game }) => game.listGames({ campaignId: "?" }), ["operator"]],
  ["ListGames of the unlisted", ({ game }) => game.listGames({ unlisted: true, pageSize: -1 }), ["operator"]],
  ["CreateCampaign", ({ campaign }) => campaign.createCampaign({}), ["operator"]],
  ["UpdateCampaign", ({ campaign }) => campaign.updateCampaign({}), ["operator"]],
  ["GetCampaignReport", ({ campaign }) => campaign.getCampaignReport({}), ["operator"]],
  ["AddCodes", ({ campaign }) => campaign.addCodes({}), ["operator"]],
  ["RenewSoloSeeds", ({ campaign }) => campaign.renewSoloSeeds({}), ["operator"]],
  ["GrantEntries", ({ campaign }) => campaign.grantEntries({}), ["operator"]],
  ["RevokeGrant", ({ campaign }) => campaign.revokeGrant({}), ["operator"]],
  ["AddPicture", ({ campaign }) => campaign.addPicture({}), ["operator"]],
  ["PlaySolo", ({ campaign }) => campaign.playSolo({}), ["player", "operator"]],
  ["ListSoloGames", ({ campaign }) => campaign.listSoloGames({}), ["player", "operator"]],
  ["AcceptConditions", ({ campaign }) => campaign.acceptConditions({}), ["player", "operator"]],
  ["HoldSeats", ({ campaign }) => campaign.holdSeats({}), ["service"]],
  ["ReleaseHolds", ({ campaign }) => campaign.releaseHolds({}), ["service"]],
  [
    "ListWalletEntries of another",
    ({ prize }) => prize.listWalletEntries({ playerId: "another" }),
    ["operator"],
  ],
  ["RestoreEntries", ({ prize }) => prize.restoreEntries({}), ["operator"]],
  ["EraseName", ({ prize }) => prize.eraseName({}), ["operator"]],
  ["ListDeliveries", ({ webhook }) => webhook.listDeliveries({}), ["operator"]],
  ["ResendDeliveries", ({ webhook }) => webhook.resendDeliveries({ sequences: [0] }), ["operator"]],
  ["AuditLedger", ({ prize }) => prize.auditLedger({}), ["operator"]],
];

describe.each(GUARDED)("%s", (_name, call, allowedRoles) => {
  const outcomeWith = async (token) => outcomeOf(call(stack.anonymous.withToken(await token)));

  it("gives nothing for a missing, expired, unsigned or wrongly signed token", async () => {
    const claims = { sub: "mallory", role: allowedRoles[0], guest: true };
    const key = new TextEncoder().encode(stack.secret);
    const invalid = [
      "not-a-token",
      new UnsecuredJWT(claims).setExpirationTime("1h").encode(),
      mintToken("another secret, of at least 32 bytes", claims),
      new SignJWT(claims).setProtectedHeader({ alg: "HS512" }).setExpirationTime("1h").sign(key),
      ...[{ exp: undefined }, { sub: undefined }, { role: "admin" }, { exp: Date.now() }].map((fault) =>
        stack.mintToken({ ...claims, ...fault }),
      ),
    ];

    expect(await outcomeWith(undefined)).toBe("TOKEN_MISSING");
    expect(await outcomeWith(stack.mintToken({ ...claims, exp: 1 }))).toBe("TOKEN_EXPIRED");
    expect(await Promise.all(invalid.map(outcomeWith))).toEqual(invalid.map(() => "TOKEN_INVALID"));
  });

  it("lets only its roles through", async () => {
    for (const role of ["player", "operator", "service"]) {
      const outcome = await outcomeWith(stack.mintToken({ role }));
      expect([role, outcome !== "NOT_ALLOWED"]).toEqual([role, allowedRoles.includes(role)]);
    }
  });
});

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
