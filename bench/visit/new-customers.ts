import { randomBytes } from "node:crypto";
import { Tokens } from "../../packages/service-kit/src/auth/tokens.js";
import type { Customer } from "./visit.js";

const TOKEN_LIFETIME_SECONDS = 3600;

/** Customers whom no server has seen, with tokens that are signed with this secret. */
export function newCustomers(secret: string, count: number, think: Customer["think"]): Promise<Customer[]> {
  const tokens = new Tokens(secret);

  return Promise.all(
    Array.from({ length: count }, async () => {
      const id = randomBytes(8).toString("hex");
      const caller = { id, name: "Bench", role: "player", guest: false } as const;
      return { id, token: await tokens.mint(caller, TOKEN_LIFETIME_SECONDS), think };
    }),
  );
}
