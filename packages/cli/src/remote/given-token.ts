import { UsageError } from "../usage-error.js";

export const TOKEN_SHAPE = /^[\w-]+\.[\w-]+\.[\w-]*$/;

/** LADDERS_TOKEN, if it is set. */
export function givenToken(): string | undefined {
  const token = process.env.LADDERS_TOKEN?.trim() || undefined;
  if (token === undefined || TOKEN_SHAPE.test(token)) return token;

  throw new UsageError("LADDERS_TOKEN must be a token and nothing else, as `ladders token` prints it");
}
