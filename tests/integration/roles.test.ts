import { SERVICES } from "@ladders/contracts";
import { SignJWT, UnsecuredJWT } from "jose";
import { describe, expect, it } from "vitest";
import { mintToken, sharedStack } from "../stack/index.js";
import { collect, outcomeOf } from "../support/table.js";

const stack = sharedStack();

const STAFF = ["viewer", "marketing", "support", "finance", "operator"];
const ROLES = ["player", ...STAFF, "service"];
const PLAYERS = ["player", "operator"];
const MARKETING = ["marketing", "operator"];
const SUPPORT = ["support", "operator"];
const FINANCE = ["finance", "operator"];
const OPERATORS = ["operator"];
const SERVICE = ["service"];
const WALLET_READERS = ["support", "finance", "operator"];
const GAME_READERS = ["player", "support", "finance", "operator", "service"];

const another = { playerId: "another" };

/** The calls that need a token, and the roles that each lets through. Most requests are invalid, so that they change nothing. */
const GUARDED = [
  ["game.refreshToken", []],
  ["game.getPlayer", PLAYERS],
  ["game.erasePlayer", OPERATORS],
  ["game.createGame", PLAYERS, { mode: 9 }],
  ["game.createGame", OPERATORS, { campaignId: "?" }],
  ["game.joinGame", PLAYERS],
  ["game.quickJoin", PLAYERS, { clientSeed: "\n" }],
  ["game.rematch", PLAYERS],
  ["game.addBot", PLAYERS],
  ["game.startGame", PLAYERS],
  ["game.roll", PLAYERS],
  ["game.play", PLAYERS],
  ["game.leaveGame", PLAYERS],
  ["game.cancelGame", SUPPORT],
  ["game.settleAgain", OPERATORS],
  ["game.resolveSettlement", OPERATORS],
  ["game.surveyGames", ["operator", "service"], { gameIds: ["none"] }],
  ["game.listGames", SUPPORT, another],
  ["game.listGames", FINANCE, { unpaid: true }],
  ["game.listGames", OPERATORS, { campaignId: "?" }],
  ["game.listGames", OPERATORS, { unlisted: true, pageSize: -1 }],
  ["prize.settleGame", SERVICE],
  ["prize.settleGames", SERVICE],
  ["prize.getWallet", PLAYERS],
  ["prize.getWallet", WALLET_READERS, another],
  ["prize.listPayouts", ["player", ...FINANCE]],
  ["prize.listPayouts", WALLET_READERS, another],
  ["prize.listWalletEntries", PLAYERS],
  ["prize.listWalletEntries", WALLET_READERS, another],
  ["prize.adjustWallet", FINANCE],
  ["prize.listLedgerEntries", FINANCE],
  ["prize.auditLedger", FINANCE],
  ["prize.restoreEntries", OPERATORS],
  ["prize.eraseName", OPERATORS],
  ["campaign.createCampaign", MARKETING],
  ["campaign.updateCampaign", MARKETING],
  ["campaign.addCodes", MARKETING],
  ["campaign.addPicture", MARKETING],
  ["campaign.getCampaignReport", STAFF],
  ["campaign.renewSoloSeeds", OPERATORS],
  ["campaign.grantEntries", SUPPORT],
  ["campaign.revokeGrant", SUPPORT],
  ["campaign.playSolo", PLAYERS],
  ["campaign.listSoloGames", PLAYERS],
  ["campaign.listSoloGames", SUPPORT, another],
  ["campaign.acceptConditions", PLAYERS],
  ["campaign.holdSeats", SERVICE],
  ["campaign.releaseHolds", SERVICE],
  ["campaign.takeHoldChecks", SERVICE],
  ["webhook.listDeliveries", FINANCE],
  ["webhook.resendDeliveries", FINANCE, { sequences: [0] }],
  ["staff.getStaffMember", STAFF],
  ["staff.blockPlayer", SUPPORT],
  ["staff.unblockPlayer", SUPPORT],
  ["staff.listBlocks", SUPPORT],
  ["staff.getPlayerHistory", SUPPORT],
  ["staff.eraseCustomer", OPERATORS],
  ["staff.listAuditRecords", OPERATORS],
  ["staff.countLedgerEntries", FINANCE],
  ["staff.runAudit", FINANCE, { holdWait: { seconds: -1 } }],
  ["staff.getBlockList", SERVICE],
  ["staff.addAuditRecords", SERVICE],
];

/** The calls that need none. A game has its players' ids, which viewers and marketing aren't shown. */
const OPEN = [
  ["game.createPlayer", ROLES],
  ["game.getServerInfo", ROLES],
  ["game.getGame", GAME_READERS],
  ["game.watchGame", GAME_READERS],
  ["game.listGames", GAME_READERS],
  ["prize.getLeaderboard", ROLES, { currency: "PLAY" }],
  ["prize.getPrizeTable", ROLES],
  ["campaign.getCampaign", ROLES],
  ["campaign.listCampaigns", ROLES],
  ["campaign.getPicture", ROLES],
  ...methodsOf("board").map((name) => [name, ROLES, { size: -1 }]),
];

function methodsOf(service) {
  return Object.keys(SERVICES[service].definition.methods).map((method) => `${service}.${method}`);
}

async function outcomeWith(token, name, request = {}) {
  const [service, method] = name.split(".");
  const { requestStream, responseStream } = SERVICES[service].definition.methods[method];
  const client = stack.anonymous.withToken(await token);

  const answer = client[service][method](requestStream ? ReadableStream.from([request]) : request);
  return outcomeOf(responseStream ? collect(answer) : answer);
}

const cases = (rows) => rows.map(([name, roles, request = {}]) => [name, request, roles]);

it("every RPC is listed here", () => {
  const listed = new Set([...GUARDED, ...OPEN].map(([name]) => name));

  expect(listed).toEqual(new Set(Object.keys(SERVICES).flatMap(methodsOf)));
});

it.each(cases([...GUARDED, ...OPEN]))("%s %j lets only its roles through", async (name, request, roles) => {
  const outcomes = await Promise.all(
    ROLES.map((role) => outcomeWith(stack.mintToken({ role }), name, request)),
  );

  expect(ROLES.filter((_, index) => outcomes[index] !== "NOT_ALLOWED")).toEqual(roles);
});

describe("with no good token", () => {
  it.each(cases(OPEN))("%s %j answers", async (name, request) => {
    expect(await outcomeWith(undefined, name, request)).toMatch(/^OK$|^INVALID_|_NOT_FOUND$/);
  });

  it.each(cases(GUARDED))("%s %j gives nothing", async (name, request, roles) => {
    const send = (token) => outcomeWith(token, name, request);
    const claims = { sub: "mallory", role: roles[0], guest: true };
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

    expect(await send(undefined)).toBe("TOKEN_MISSING");
    expect(await send(stack.mintToken({ ...claims, exp: 1 }))).toBe("TOKEN_EXPIRED");
    expect(await Promise.all(invalid.map(send))).toEqual(invalid.map(() => "TOKEN_INVALID"));
  });
});
