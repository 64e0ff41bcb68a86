interface PlainType {
  /** Follows "must be". */
  readonly form: string;
  fits(value: NonNullable<unknown>): boolean;
}

/** Whatever is sent unharmed fits: digits for a number, an id that prints as itself, 0 or 1 for a switch. */
export const PLAIN_TYPES: Readonly<Record<string, PlainType>> = {
  string: { form: "a string", fits: printsAsItself },
  bool: { form: "true or false", fits: (value) => typeof value === "boolean" || value === 0 || value === 1 },
  int32: integers(-(2 ** 31), 2 ** 31 - 1),
  uint32: integers(0, 2 ** 32 - 1),
  int64: integers(Number.MIN_SAFE_INTEGER, Number.MAX_SAFE_INTEGER),
  enum: { ...integers(0, 2 ** 31 - 1), form: "a number: a value of its enum in `proto`" },
  bytes: { form: "a Uint8Array", fits: (value) => value instanceof Uint8Array },
  stringMap: {
    form: "an object whose values are strings",
    fits: (value) =>
      Object.prototype.toString.call(value) === "[object Object]" &&
      Object.values(value).every((each) => typeof each === "string"),
  },
  Timestamp: { form: "a valid Date", fits: (value) => Number.isFinite((value as Date).getTime?.()) },
};

function printsAsItself(value: NonNullable<unknown>): boolean {
  if (typeof value !== "object")
    return typeof value === "string" || typeof value === "bigint" || Number.isFinite(value);

  return (
    !Array.isArray(value) && typeof value.toString === "function" && !String(value).startsWith("[object ")
  );
}

function integers(min: number, max: number): PlainType {
  return {
    form: `a whole number from ${min} to ${max}`,
    fits(value) {
      const number = ["number", "string", "bigint"].includes(typeof value) ? Number(value) : Number.NaN;
      return Number.isInteger(number) && number >= min && number <= max;
    },
  };
}
