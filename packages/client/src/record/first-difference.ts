interface Difference {
  /** Such as `seats[1].cell`. */
  readonly path: string;
  readonly found: string;
  readonly expected: string;
}

/** Where two messages first differ. A field that is undefined equals one that is absent. */
export function firstDifference(found: unknown, expected: unknown, path = ""): Difference | undefined {
  if (!hasParts(found) || !hasParts(expected)) {
    const texts = { found: show(found), expected: show(expected) };
    return texts.found === texts.expected ? undefined : { path, ...texts };
  }

  for (const key of new Set([...Object.keys(expected), ...Object.keys(found)])) {
    const step = Array.isArray(expected) ? `[${key}]` : `${path && "."}${key}`;
    const difference = firstDifference(found[key], expected[key], path + step);
    if (difference) return difference;
  }
  return undefined;
}

function hasParts(value: unknown): value is Record<string, unknown> {
  return typeof value === "object" && value !== null && !(value instanceof Date);
}

function show(value: unknown): string {
  return typeof value === "number" ? String(value) : (JSON.stringify(value) ?? "nothing");
}
