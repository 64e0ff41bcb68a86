import type { proto } from "@ladders/contracts";
import { practiceCodeOf } from "@ladders/contracts";
import {
  type Caller,
  type Handlers,
  nameField,
  parseRequest,
  publicName,
  RpcError,
  type Tokens,
} from "@ladders/service-kit";
import { z } from "zod";
import type { Quotas } from "../limits/quotas.js";
import { randomId } from "../random-id.js";

const GUEST_LIFETIME_S = 365 * 24 * 3600;

const NAME = z.object({ name: nameField });

/** The calls that describe the caller and the server, and give guests their tokens. A guest is not stored anywhere. */
export function guestHandlers(
  tokens: Tokens,
  quotas: Quotas,
  info: () => Omit<proto.GetServerInfoResponse, "practiceCode">,
) {
  function requireGuests(): void {
    if (!info().guests)
      throw new RpcError("NOT_ALLOWED", "this server takes no guests; get a token from its operator");
  }

  async function withToken(guest: Caller) {
    const player = { id: guest.id, name: publicName(guest.name, guest.id) };
    return { player, token: await tokens.mint(guest, GUEST_LIFETIME_S) };
  }

  return {
    async createPlayer(request, call) {
      requireGuests();
      const { name } = parseRequest(NAME, request);

      await quotas.admitSignUp(call.address);
      return withToken({ id: randomId(), name, role: "player", guest: true });
    },

    async refreshToken(request, { caller }) {
      requireGuests();
      const { name } = request.name === "" ? caller : parseRequest(NAME, request);
      return withToken({ ...caller, name });
    },

    getPlayer: async (_request, { caller }) => ({
      player: { id: caller.id, name: caller.name },
      guest: caller.renewable === true,
    }),

    async getServerInfo() {
      const facts = info();
      return { ...facts, practiceCode: practiceCodeOf(facts.practiceReason) };
    },
  } satisfies Partial<Handlers<proto.GameServiceDefinition>>;
}
