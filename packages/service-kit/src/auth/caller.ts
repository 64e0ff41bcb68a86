import { STAFF_ROLES } from "@ladders/contracts";

export const ROLES = ["player", ...STAFF_ROLES, "service"] as const;
export type Role = (typeof ROLES)[number];

export interface Caller {
  readonly id: string;
  readonly name: string;
  readonly role: Role;
  /** Whether anybody can make such an identity at will: with CreatePlayer, or as a provider's anonymous account. */
  readonly guest: boolean;
  /** Whether CreatePlayer made it. Only such a token can be renewed here. */
  readonly renewable?: boolean;
}

/** A checked token: who holds it, and how long we may trust that without checking again. */
export interface Verified {
  readonly caller: Caller;
  readonly untilMs: number;
}
