import { MAX_NAME_LENGTH } from "@ladders/rules";
import { idField, nameField, type Role, Tokens } from "@ladders/service-kit";
import type { ZodType } from "zod";
import { tokenSecret } from "./token-secret.js";
import { UsageError } from "./usage-error.js";

export interface TokenOptions {
  readonly role: Role;
  readonly subject: string;
  readonly name?: string;
  /** In seconds. */
  readonly expiresIn: number;
  readonly json?: boolean;
}

export async function printToken(options: TokenOptions): Promise<void> {
  const { role, expiresIn, json } = options;
  const subject = checked("--subject", idField, options.subject);
  const name = checked(
    "--name",
    nameField,
    options.name ?? [...subject.trim()].slice(0, MAX_NAME_LENGTH).join(""),
  );

  const tokens = new Tokens(tokenSecret(process.env));
  const token = await tokens.mint({ id: subject, name, role, guest: false }, expiresIn);
  console.log(json ? JSON.stringify({ token, subject, name, role }) : token);
}

/** Holds a claim to the services' own standard, so that no token is minted that they would refuse. */
function checked(flag: string, field: ZodType<string>, text: string): string {
  const result = field.safeParse(text);
  if (!result.success) throw new UsageError(`${flag} ${result.error.issues[0]?.message}`);
  return result.data;
}
