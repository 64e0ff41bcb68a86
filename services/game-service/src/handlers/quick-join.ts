import { proto } from "@ladders/contracts";
import { type Game, hasEnded, MAX_SEATS } from "@ladders/rules";
import { type Call, type Caller, parseRequest, RpcError } from "@ladders/service-kit";
import pLimit from "p-limit";
import { claimGame } from "../creation/claim-game.js";
import type { Parts } from "../parts.js";
import { Slots } from "../slots.js";
import { readClaim, swapClaim } from "../store/claims.js";
import { keys } from "../store/keys.js";
import { CLIENT_SEED, PLAYING_ROLES } from "./requests.js";

const MAX_WAITING = 5000;

const QUICK_GAME = proto.CreateGameRequest.create({ autoStartPlayers: MAX_SEATS });

const OPEN_GAME = {
  key: keys.openQuickGame,
  fingerprint: "",
  accepts: (game: Game) => game.status === "lobby" && game.joinable,
};

export function quickJoinHandler(
  parts: Parts,
): (request: proto.QuickJoinRequest, call: Call) => Promise<Game> {
  // A crowd let at one lobby together would nearly all be turned away, again and again.
  const aTableful = pLimit(MAX_SEATS);
  const slots = new Slots(parts.settings.limits.pendingCalls);

  return async (request, call) => {
    const caller = await call.caller(...PLAYING_ROLES);
    const { clientSeed } = parseRequest(CLIENT_SEED, request);

    if (aTableful.pendingCount >= MAX_WAITING) {
      throw new RpcError("UNAVAILABLE", "too many players are waiting for a seat; retry");
    }
    if (!slots.take(caller.id)) {
      throw new RpcError("RATE_LIMITED", "you have too many quick joins waiting; one is enough");
    }

    return aTableful(() => findSeat(parts, caller, clientSeed, call)).finally(() => slots.release(caller.id));
  };
}

/** The player's key names a game before they join it, so racing calls and retries all end up in the same one. */
async function findSeat(parts: Parts, caller: Caller, clientSeed: string, call: Call): Promise<Game> {
  const { redis, rooms, clock } = parts;
  const key = keys.quickGameOf(caller.id);
  const join = {
    type: "join",
    player: { playerId: caller.id, name: caller.name, clientSeed },
    lobbyOnly: true,
  } as const;

  while (!call.closed) {
    const claim = await readClaim(redis, key);
    if (claim && (await rooms.find(claim.gameId))) {
      const { game, refusal } = await rooms.submit(claim.gameId, join, { callerId: caller.id, call });
      if (!refusal && !hasEnded(game)) return game;
    }

    const open = await claimGame(parts, OPEN_GAME, { request: QUICK_GAME, quick: true, caller, call });
    await swapClaim(redis, key, claim, { gameId: open.setup.id, madeAt: clock.now(), fingerprint: "" });
  }
  throw new RpcError("UNAVAILABLE", "the call was cancelled");
}

/** A quick game can also be joined by its id, and is then the one that QuickJoin returns. */
export async function rememberQuickGame(
  { redis, clock }: Parts,
  playerId: string,
  gameId: string,
): Promise<void> {
  const key = keys.quickGameOf(playerId);
  await swapClaim(redis, key, await readClaim(redis, key), { gameId, madeAt: clock.now(), fingerprint: "" });
}
