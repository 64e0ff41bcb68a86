import { ROLES, type Role } from "../caller.js";
import { RpcError, toRpcError } from "../rpc-error.js";
import type { Call } from "./call.js";
import type { RequestOf, ServiceDefinition } from "./service.js";

/** Who may make a call. With no roles anybody may, and a token that isn't valid is ignored. */
export interface Permission {
  readonly roles?: readonly Role[];
  /** The one player who may. It doesn't bind other roles. */
  readonly playerId?: string;
  readonly guestsOnly?: boolean;
  /** With no roles: the answer depends on which player asks, so a token that can't be checked now fails the call. */
  readonly personalized?: boolean;
  /** A token in the request, which takes the place of the header's. */
  readonly token?: string | undefined;
}

export const ANYBODY: Permission = {};
export const PERSONALIZED: Permission = { personalized: true };
export const PLAYERS: Permission = { roles: ["player", "operator"] };
export const GUESTS: Permission = { roles: ["player"], guestsOnly: true };
export const OPERATORS: Permission = { roles: ["operator"] };
export const SERVICES: Permission = { roles: ["service"] };

/** For what shows players' ids, names and winnings. */
export function readers(anonymousReads: boolean): Permission {
  return anonymousReads ? ANYBODY : { roles: ROLES };
}

/** For what belongs to one player: that player, and operators. An empty id means the caller. */
export function ownerOf({ playerId }: { readonly playerId: string }): Permission {
  return playerId === "" ? PLAYERS : { ...PLAYERS, playerId };
}

export type AccessRule<Request> = Permission | ((request: Request, call: Call) => Permission);

/** Who may call each method of a service. The server applies it before any handler. */
export type AccessTable<Service extends ServiceDefinition> = {
  readonly [Name in keyof Service["methods"]]: AccessRule<RequestOf<Service["methods"][Name]>>;
};

export async function authorize<Request>(
  rule: AccessRule<Request>,
  request: Request,
  call: Call,
): Promise<void> {
  const { roles, playerId, guestsOnly, personalized, token } =
    typeof rule === "function" ? rule(request, call) : rule;
  if (!roles) {
    if (!call.hasToken) return;

    await call.authenticate().catch((error: unknown) => {
      if (personalized && toRpcError(error).reason === "UNAVAILABLE") throw error;
    });
    return;
  }

  const { id, role, renewable } = await call.authenticate(token);
  if (!roles.includes(role)) {
    throw new RpcError("NOT_ALLOWED", `this needs a token with the role ${roles.join(" or ")}, not ${role}`, {
      metadata: { required_roles: roles.join(",") },
    });
  }
  if (guestsOnly && !renewable) {
    throw new RpcError(
      "NOT_ALLOWED",
      "only a token from CreatePlayer can be renewed here; ask whoever minted yours",
    );
  }
  if (role === "player" && playerId !== undefined && playerId !== id) {
    throw new RpcError(
      "NOT_ALLOWED",
      "only an operator may ask about another player; give your own player_id",
      {
        metadata: { required_roles: "operator" },
      },
    );
  }
}
