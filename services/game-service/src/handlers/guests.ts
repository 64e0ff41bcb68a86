import type { proto } from "@ladders/contracts";
import { type Call, type Caller, nameField, parseRequest, ROLES, RpcError } from "@ladders/service-kit";
import { z } from "zod";
import type { Parts } from "../parts.js";
import { randomId } from "../random-id.js";

const GUEST_LIFETIME_S = 365 * 24 * 3600;

const CREATE_PLAYER = z.object({ name: nameField });

export async function createPlayer(
  parts: Parts,
  request: proto.CreatePlayerRequest,
  call: Call,
): Promise<proto.CreatePlayerResponse> {
  requireGuests(parts);
  const { name } = parseRequest(CREATE_PLAYER, request);

  await parts.quotas.admitSignUp(call);
  return welcome(parts, { id: randomId(), name, role: "player", guest: true });
}

export async function refreshToken(parts: Parts, call: Call): Promise<proto.RefreshTokenResponse> {
  const caller = await call.caller(...ROLES);
  if (!caller.guest || caller.role !== "player") {
    throw new RpcError("NOT_ALLOWED", "only a guest's token is renewed here; ask whoever minted yours");
  }

  requireGuests(parts);
  return welcome(parts, caller);
}

function requireGuests({ settings }: Parts): void {
  if (!settings.guests)
    throw new RpcError("NOT_ALLOWED", "this server takes no guests; get a token from its operator");
}

async function welcome({ tokens }: Parts, guest: Caller): Promise<proto.CreatePlayerResponse> {
  return { player: { id: guest.id, name: guest.name }, token: await tokens.mint(guest, GUEST_LIFETIME_S) };
}
