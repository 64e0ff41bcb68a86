import { SERVICES } from "@ladders/contracts";
import { expect, test } from "vitest";
import { subjectOf } from "./subject.js";

const SEAT = { gameId: "g", campaignId: "c" };

/** A value for every field in which some message names something. `create` keeps those that a message has. */
const NAMES = {
  ...SEAT,
  playerId: "p",
  campaign: { id: "c" },
  seats: [SEAT],
  games: [SEAT],
  action: { $case: "attach", value: SEAT },
};

const METHODS = Object.values(SERVICES).flatMap(({ definition }) => Object.values(definition.methods));

const namesIn = (subject) => Object.values(subject).flat().filter(Boolean);

test("every request gives its subject, but for those that have none, or whose caller or response names it", () => {
  const nameless = METHODS.filter(
    ({ requestType }) => namesIn(subjectOf(requestType.create(NAMES), undefined)).length === 0,
  );

  expect(nameless.map(({ name }) => name).sort()).toEqual([
    "AddAuditRecords",
    "AddPicture",
    "AnalyzeBoard",
    "AuditLedger",
    "CreatePlayer",
    "GenerateBoard",
    "GenerateStandardBoards",
    "GetBlockList",
    "GetPicture",
    "GetPlayer",
    "GetPrizeTable",
    "GetServerInfo",
    "GetStaffMember",
    "ListBlocks",
    "ListCampaigns",
    "ListDeliveries",
    "RefreshToken",
    "ResendDeliveries",
    "RestoreEntries",
    "RunAudit",
    "SolveBoard",
    "SurveyGames",
    "TakeHoldChecks",
  ]);
});

test("a response names what its request couldn't, and a page of games names none", () => {
  expect(subjectOf({ campaignId: "" }, { game: { id: "g", campaignId: "c" } })).toEqual(SEAT);
  expect(subjectOf({ name: "Ada" }, { player: { id: "p" }, token: "t" })).toEqual({ playerId: "p" });
  expect(subjectOf({}, { games: [{ id: "g" }] })).toEqual({});
  expect(subjectOf({ seats: [SEAT, SEAT, { gameId: "h" }] }, {})).toEqual({
    gameIds: ["g", "h"],
    campaignIds: ["c"],
  });
});

test("a token or a flood in place of an id is left out", () => {
  expect(
    subjectOf({ gameId: "Bearer eyJhbGciOiJIUzI1NiJ9.e30.c2ln", playerId: "x".repeat(256) }, {}),
  ).toEqual({});
});
