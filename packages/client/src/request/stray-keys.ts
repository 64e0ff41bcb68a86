// What becomes of a key that its request has no place for. None is dropped in silence.
import { Status } from "nice-grpc-common";
import { LaddersError } from "../ladders-error.js";

export interface StrayKey {
  readonly path: string;
  readonly problem: string;
  /** Whether it looks like a try at one of the request's own fields. */
  readonly isSlip: boolean;
}

const MAX_REMEMBERED_WARNINGS = 1000;
const warnings = new Set<string>();

/**
 * A program written for release 1.0 may spread a larger object into a request, and has to keep working. Such an object
 * shows itself by a key that is like none of the fields, and gets only warnings.
 */
export function reportStrayKeys(strays: readonly StrayKey[], isStrict: boolean): void {
  const isRefused = isStrict || strays.every(({ isSlip }) => isSlip);

  for (const { path, problem } of strays) {
    if (isRefused) refuse(path, problem);
    warnOnce(`Ladders left a key out of a request: ${path} ${problem}`);
  }
}

export function refuse(path: string, problem: string): never {
  // The services spell `field` as the protos do.
  const field = path.replace(/[A-Z]/g, (capital) => `_${capital.toLowerCase()}`);
  throw new LaddersError("INVALID_REQUEST", Status.INVALID_ARGUMENT, `${path || "the request"} ${problem}`, {
    metadata: field ? { field } : {},
  });
}

function warnOnce(warning: string): void {
  if (warnings.has(warning)) return;

  if (warnings.size === MAX_REMEMBERED_WARNINGS) warnings.clear();
  warnings.add(warning);
  console.warn(warning);
}

/** Another case, underscores, or one letter added, dropped, changed, or swapped with its neighbour. */
export function isMisspelling(key: string, name: string): boolean {
  const [typed = "", meant = ""] = [key, name].map((text) => text.toLowerCase().replace(/[_-]/g, ""));

  let start = 0;
  while (start < meant.length && typed[start] === meant[start]) start++;
  const endAlike = (typedSkip: number, meantSkip: number) =>
    typed.slice(start + typedSkip) === meant.slice(start + meantSkip);

  const isSwap = typed[start] === meant[start + 1] && typed[start + 1] === meant[start] && endAlike(2, 2);
  // In a short name a changed letter makes another word: `code` isn't `mode`, nor `roles` `rules`.
  const isChange = meant.length > 5 && endAlike(1, 1);
  return endAlike(1, 0) || endAlike(0, 1) || isSwap || isChange;
}
