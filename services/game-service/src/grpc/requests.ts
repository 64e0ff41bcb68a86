import { createHash } from "node:crypto";
import {
  boardFromProto,
  boardSpecFromProto,
  durationFromProto,
  enumFromProto,
  GAME_MODES,
  GAME_STATUSES,
  proto,
  rulesFromProto,
  tableRulesFromProto,
} from "@ladders/contracts";
import {
  type Board,
  holdsEmailAddress,
  MAX_SEATS,
  MAX_TURN_TIMEOUT_MS,
  MIN_PLAYERS,
  MIN_TURN_TIMEOUT_MS,
  namedBoard,
} from "@ladders/rules";
import {
  idField,
  optionalCampaignIdField,
  optionalIdField,
  pageSizeField,
  parseRequest,
  textField,
} from "@ladders/service-kit";
import { z } from "zod";
import type { GameRequest } from "../creation/planner.js";

const clientSeedField = textField(128);
const leaseField = durationField(1000, 60_000, "from 1 to 60 s");

export const GAME_ID = z.object({ gameId: idField });
export const PLAYER_ID = z.object({ playerId: idField });
export const QUICK_JOIN = z.object({
  clientSeed: clientSeedField,
  campaignId: optionalCampaignIdField,
  lease: leaseField,
});
export const JOIN_GAME = GAME_ID.extend({ clientSeed: clientSeedField, lease: leaseField });
export const REMATCH = GAME_ID.extend({ clientSeed: clientSeedField });
export const RESOLVE_SETTLEMENT = GAME_ID.extend({
  note: textField(500).transform((note) => note || "Made good by an operator"),
});
export const CANCEL_GAME = GAME_ID.extend({
  reason: textField(500).transform((reason) => reason || "Cancelled by an operator"),
});

// The board and the move rules are board-service's to check.
const CREATE_GAME = z.object({
  requestId: textField(128),
  campaignId: optionalCampaignIdField,
  invitedPlayerIds: z
    .array(
      idField.refine(
        (id) => !holdsEmailAddress(id),
        "must not hold an e-mail address, which other players would see",
      ),
    )
    .max(MAX_SEATS, `must have at most ${MAX_SEATS} players`),
  mode: z
    .number()
    .refine((mode) => mode === 0 || enumFromProto(GAME_MODES, mode), "must be LOCKSTEP or TURN_BASED"),
  diceScripts: z.array(z.unknown()).max(MAX_SEATS, `must have at most ${MAX_SEATS} scripts`),
  turnTimeout: durationField(MIN_TURN_TIMEOUT_MS, MAX_TURN_TIMEOUT_MS, "from 100 ms to 1 h"),
  autoStartPlayers: z
    .number()
    .refine(
      (count) => count === 0 || (count >= MIN_PLAYERS && count <= MAX_SEATS),
      `must be from ${MIN_PLAYERS} to ${MAX_SEATS}`,
    ),
});

/** Checks a request for a game, and fills in its defaults. */
export function parseCreateGame(request: proto.CreateGameRequest, defaultTurnTimeoutMs: number): GameRequest {
  const { mode, turnTimeout } = parseRequest(CREATE_GAME, request);
  const { boardSource } = request;
  const board = givenBoard(request);
  const spec = boardSource?.$case === "boardSpec" ? boardSource.value : undefined;

  return {
    mode: enumFromProto(GAME_MODES, mode) ?? "lockstep",
    board,
    boardSpec: board ? undefined : boardSpecFromProto(spec),
    boardSeed: spec?.seed ?? "",
    rules: rulesFromProto(request.rules),
    tableRules: tableRulesFromProto(request.tableRules),
    diceScripts: request.diceScripts.map((script) => script.dice),
    turnTimeoutMs: turnTimeout ?? defaultTurnTimeoutMs,
    choseTurnTimeout: turnTimeout !== undefined,
    payPrizes: request.payPrizes,
    autoStartPlayers: request.autoStartPlayers,
    quick: false,
    unlisted: request.unlisted,
    campaignId: request.campaignId,
    invitedPlayerIds: [...new Set(request.invitedPlayerIds)],
  };
}

function givenBoard({ boardSource }: proto.CreateGameRequest): Board | undefined {
  if (boardSource?.$case === "boardName") return namedBoard(boardSource.value);
  return boardSource?.$case === "board" ? boardFromProto(boardSource.value) : undefined;
}

/** Stored with a request id, so it must stay the same for the same request in every release. */
export function fingerprintOf(request: proto.CreateGameRequest): string {
  return createHash("sha256").update(proto.CreateGameRequest.encode(request).finish()).digest("base64url");
}

export function listGamesRequest(maxPageSize: number) {
  return z.object({
    status: z
      .number()
      .refine(
        (status) => status === 0 || enumFromProto(GAME_STATUSES, status),
        "must be LOBBY, RUNNING, FINISHED or ABANDONED",
      )
      .transform((status) => enumFromProto(GAME_STATUSES, status)),
    playerId: optionalIdField,
    campaignId: optionalCampaignIdField,
    unpaid: z.boolean(),
    unlisted: z.boolean(),
    occupied: z.boolean(),
    pageSize: pageSizeField(maxPageSize),
    pageToken: z.string().regex(/^([\da-z]{25})?$/, "must be the next_page_token of an earlier page"),
  });
}

/** In milliseconds, and undefined if it is left out. */
function durationField(minMs: number, maxMs: number, range: string) {
  return z
    .object({ seconds: z.number(), nanos: z.number() })
    .transform(durationFromProto)
    .refine((ms) => ms >= minMs && ms <= maxMs, `must be ${range}`)
    .optional();
}
