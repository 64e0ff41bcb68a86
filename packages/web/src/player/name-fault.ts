import { hasControlCharacter, MAX_NAME_LENGTH, nameProblem } from "@ladders/rules";

/** The values of a message that says what is wrong with a name. Undefined if nothing is. */
export function nameFault(name: string): { fault: "control" | "length"; most: number } | undefined {
  if (!nameProblem(name)) return undefined;
  return { fault: hasControlCharacter(name) ? "control" : "length", most: MAX_NAME_LENGTH };
}
