import { hasControlCharacter, listProblems, nameProblem } from "@ladders/rules";
import { z } from "zod";
import { RpcError } from "./rpc-error.js";

/** OpenID Connect allows a `sub` of this length. */
export const MAX_ID_LENGTH = 255;
const DEFAULT_PAGE_SIZE = 20;

/** Text that may be empty. */
export function textField(maxLength: number) {
  return z
    .string("must be text")
    .refine(
      (text) => text.length <= maxLength || [...text].length <= maxLength,
      `must have at most ${maxLength} characters`,
    )
    .refine((text) => !hasControlCharacter(text), "must not hold control characters");
}

export const optionalIdField = textField(MAX_ID_LENGTH);

export const idField = optionalIdField.refine((text) => text.trim() !== "", "is required");

export const nameField = z.string("must be text").superRefine((name, context) => {
  const message = nameProblem(name);
  if (message) context.addIssue({ code: "custom", message });
});

export function integerField(min: number, max: number) {
  const message = `must be from ${min} to ${max}`;
  return z.int(message).min(min, message).max(max, message);
}

/** 0 is the default size, and a size above the limit is lowered to it. */
export function pageSizeField(maxPageSize: number) {
  return z
    .int()
    .min(0, "must not be negative")
    .transform((size) => Math.min(size || DEFAULT_PAGE_SIZE, maxPageSize));
}

/** Checks a request. The refusal names each bad field as the proto spells it. */
export function parseRequest<Schema extends z.ZodType>(schema: Schema, request: unknown): z.output<Schema> {
  const result = schema.safeParse(request);
  if (result.success) return result.data;

  const { issues } = result.error;
  const problems = issues.map(({ path, message }) => `${fieldName(path)} ${message}`);
  throw new RpcError("INVALID_REQUEST", listProblems(problems), {
    metadata: { field: fieldName(issues[0]?.path ?? []) },
  });
}

/** Refuses a request for one field, which is spelt as in the proto. */
export function invalidField(field: string, problem: string): RpcError {
  return new RpcError("INVALID_REQUEST", `${field} ${problem}`, { metadata: { field } });
}

function fieldName(path: readonly PropertyKey[]): string {
  return z.core.toDotPath(path).replace(/[A-Z]/g, (capital) => `_${capital.toLowerCase()}`);
}
