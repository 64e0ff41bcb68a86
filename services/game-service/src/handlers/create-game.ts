import { createHash } from "node:crypto";
import { proto } from "@ladders/contracts";
import type { Game } from "@ladders/rules";
import { type Call, optionalIdField, parseRequest } from "@ladders/service-kit";
import { z } from "zod";
import { claimGame } from "../creation/claim-game.js";
import { planGame } from "../creation/plan-game.js";
import { storeGame } from "../creation/store-game.js";
import type { Parts } from "../parts.js";
import { randomId } from "../random-id.js";
import { keys } from "../store/keys.js";
import { PLAYING_ROLES } from "./requests.js";

const REQUEST_ID = z.object({ requestId: optionalIdField });

export async function createGame(parts: Parts, request: proto.CreateGameRequest, call: Call): Promise<Game> {
  const caller = await call.caller(...PLAYING_ROLES);
  const { requestId } = parseRequest(REQUEST_ID, request);

  const commission = { request, quick: false, caller, call };
  if (requestId === "") return storeGame(parts, randomId(), await planGame(parts, commission));

  const fingerprint = createHash("sha256")
    .update(proto.CreateGameRequest.encode(request).finish())
    .digest("base64url");
  return claimGame(
    parts,
    { key: keys.request(caller.id, requestId), fingerprint, accepts: () => true },
    commission,
  );
}
