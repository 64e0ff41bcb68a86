import { STAFF_ROLES } from "@ladders/contracts";
import { ROLES, type Role } from "../auth/caller.js";
import type { Call } from "./call.js";
import { RpcError, toRpcError } from "./rpc-error.js";
import type { RequestOf, ServiceDefinition } from "./service.js";

/**
 * Who may make a call. With no roles, anybody may, and an invalid token is ignored. A blocked subject's token is still
 * refused.
 */
export interface Permission {
  readonly roles?: readonly Role[];
  /** For a call that is open to anybody: the roles that are refused all the same. */
  readonly except?: readonly Role[];
  /** The only player who may make the call. This doesn't restrict the other roles. */
  readonly playerId?: string;
  readonly guestsOnly?: boolean;
  /** For a call that is open to anybody, but whose answer depends on who asks. It fails if the token can't be checked now. */
  readonly personalized?: boolean;
  /** A token in the request, which takes the place of the header's. */
  readonly token?: string | undefined;
}

export const ANYBODY: Permission = {};
export const PERSONALIZED: Permission = { personalized: true };
export const PLAYERS: Permission = { roles: ["player", "operator"] };
export const GUESTS: Permission = { roles: ["player"], guestsOnly: true };
export const STAFF: Permission = { roles: STAFF_ROLES };
export const MARKETING: Permission = { roles: ["marketing", "operator"] };
export const SUPPORT: Permission = { roles: ["support", "operator"] };
export const FINANCE: Permission = { roles: ["finance", "operator"] };
export const OPERATORS: Permission = { roles: ["operator"] };
export const SERVICES: Permission = { roles: ["service"] };

/** The staff who are never shown a customer's id. */
export const WITHOUT_CUSTOMERS: readonly Role[] = ["viewer", "marketing"];

/** For what shows players' ids, names and winnings. */
export function readers(anonymousReads: boolean, except: readonly Role[] = []): Permission {
  return anonymousReads ? { except } : { roles: rolesBut(except) };
}

/** The permission for one player's data: that player, operators and the given staff may call. An empty id means the caller. */
export function ownerOf(playerId: string, ...staff: Role[]): Permission {
  return playerId === "" ? PLAYERS : { roles: ["player", ...staff, "operator"], playerId };
}

/** Lets a handler show more to some roles. It is safe to use for a call that has no token. */
export function hasRole(call: Call, { roles = [] }: Permission): boolean {
  return call.callerId !== undefined && roles.includes(call.caller.role);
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
  const { roles, except, playerId, guestsOnly, personalized, token } =
    typeof rule === "function" ? rule(request, call) : rule;
  if (!roles) {
    if (!call.hasToken) return;

    await call.authenticate().catch((error: unknown) => {
      const { reason } = toRpcError(error);
      if (reason === "BLOCKED" || (personalized && reason === "UNAVAILABLE")) throw error;
    });
    if (except && hasRole(call, { roles: except })) throw wrongRole(call.caller.role, rolesBut(except));
    return;
  }

  const { id, role, renewable } = await call.authenticate(token);
  if (!roles.includes(role)) throw wrongRole(role, roles);
  if (guestsOnly && !renewable) {
    throw new RpcError(
      "NOT_ALLOWED",
      "only a token from CreatePlayer can be renewed here; ask whoever minted yours",
    );
  }
  if (role === "player" && playerId !== undefined && playerId !== id) {
    throw new RpcError("NOT_ALLOWED", "only staff may ask about another player; give your own player_id", {
      metadata: { required_roles: roles.filter((each) => each !== "player").join(",") },
    });
  }
}

function rolesBut(excluded: readonly Role[]): Role[] {
  return ROLES.filter((role) => !excluded.includes(role));
}

function wrongRole(role: Role, roles: readonly Role[]): RpcError {
  return new RpcError("NOT_ALLOWED", `this needs a token with the role ${roles.join(" or ")}, not ${role}`, {
    metadata: { required_roles: roles.join(",") },
  });
}
