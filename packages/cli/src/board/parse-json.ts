// Reads a board in the API's JSON form. The generated code takes a misspelt field for an absent one, and both it
// and zod take longer to load than a board takes to solve; of valibot, only what is used here is bundled.
import { MAX_DICE_COUNT, MAX_DICE_FACES } from "@ladders/rules";
import * as v from "valibot";
import { errorAt, type Input, type Located, quoted } from "./input.js";

const ROOT = "the JSON";

/** In the order of their numbers in the API. */
const OVERSHOOTS = ["unspecified", "stay", "bounce", "win"] as const;

/** The API's JSON allows a number in quotes. */
const INTEGER = v.pipe(
  v.unknown(),
  v.transform((value) => (typeof value === "string" && /^-?\d+$/.test(value.trim()) ? Number(value) : value)),
  v.custom<number>(Number.isInteger, expected("a whole number")),
);

/** In the API, 0 stands for the default. */
const NUMBER_OR_DEFAULT = v.pipe(
  v.optional(INTEGER, 0),
  v.transform((value) => value || undefined),
);

const OVERSHOOT = v.pipe(
  v.custom(
    (value) => overshootOf(value) !== undefined,
    expected("OVERSHOOT_STAY, OVERSHOOT_BOUNCE or OVERSHOOT_WIN"),
  ),
  v.transform(overshootOf),
  v.transform((overshoot) => (overshoot === "unspecified" ? undefined : overshoot)),
);

const RULES = object({
  overshoot: v.optional(OVERSHOOT),
  singleJump: v.optional(v.boolean(expected("true or false"))),
  diceCount: diceField(MAX_DICE_COUNT),
  diceFaces: diceField(MAX_DICE_FACES),
});

const BOARD_FIELDS = {
  size: NUMBER_OR_DEFAULT,
  startCell: v.optional(INTEGER),
  snakes: v.optional(list(object({ head: INTEGER, tail: INTEGER })), []),
  ladders: v.optional(list(object({ bottom: INTEGER, top: INTEGER })), []),
};

const GAME_FIELDS = {
  rules: v.optional(RULES),
  players: v.optional(list(v.string(expected("text in double quotes")))),
};

const ANYTHING = v.optional(v.unknown());
const BARE_BOARD = object({ ...BOARD_FIELDS, ...GAME_FIELDS });
const MESSAGE = object({ board: object(BOARD_FIELDS), ...GAME_FIELDS }, "ignore others");

/** Reads a board, or any message with a `board` and `rules`: a request, a response or a game. */
export function parseJson(text: string): Input {
  const root = parseDocument(text);
  const { game } = parse(object({ game: ANYTHING }, "ignore others"), root);
  const [message, prefix] = game === undefined ? [root, ""] : [game, "game."];

  if (parse(object({ board: ANYTHING }, "ignore others"), message, prefix).board === undefined) {
    return toInput(parse(BARE_BOARD, root), "", "");
  }

  const { board, ...rest } = parse(MESSAGE, message, prefix);
  return toInput({ ...board, ...rest }, `${prefix}board.`, prefix);
}

/** The prefixes are the paths to the board's fields and to the players. */
function toInput(json: v.InferOutput<typeof BARE_BOARD>, boardPrefix: string, prefix: string): Input {
  const { size, startCell, rules, players } = json;
  const snakes = json.snakes.map(({ head, tail }) => [head, tail] as const);
  const ladders = json.ladders.map(({ bottom, top }) => [bottom, top] as const);

  return {
    size,
    startCell,
    rules,
    snakes: locate(snakes, `${boardPrefix}snakes`),
    ladders: locate(ladders, `${boardPrefix}ladders`),
    players: players && { value: locate(players, `${prefix}players`), place: `${prefix}players` },
    notes: [],
  };
}

function locate<Value>(values: readonly Value[], path: string): Located<Value>[] {
  return values.map((value, index) => ({ value, place: `${path}[${index}]` }));
}

function parseDocument(text: string): unknown {
  try {
    return JSON.parse(text);
  } catch (error) {
    // V8 gives the position only in its message.
    const { message } = error as SyntaxError;
    const position = /at position (\d+)/.exec(message)?.[1];
    const place = position ? `line ${text.slice(0, Number(position)).split("\n").length}` : ROOT;
    const cause = message.replace(/( in JSON)? at position.*| is not valid JSON$/s, "").replace(/\s+/g, " ");
    throw errorAt(
      place,
      `${cause}; give one JSON object, with double quotes and no comments or trailing commas`,
    );
  }
}

/** Throws the first problem, with its path: `board.snakes[2].head`. */
function parse<Output>(schema: v.GenericSchema<unknown, Output>, json: unknown, prefix = ""): Output {
  const result = v.safeParse(schema, json, { abortEarly: true });
  if (result.success) return result.output;

  // A missing key is a problem of its object.
  const [{ path = [], message }] = result.issues;
  const steps = path.filter(({ origin }) => origin === "value");
  const place =
    prefix +
    steps
      .map(({ type, key }) => (type === "array" ? `[${key}]` : `.${key}`))
      .join("")
      .slice(1);
  throw errorAt(place.replace(/\.$/, "") || ROOT, message);
}

/** An object whose fields may be spelt as in `startCell` or `start_cell`. A null field is an absent one. */
function object<Fields extends v.ObjectEntries>(
  fields: Fields,
  others: "refuse others" | "ignore others" = "refuse others",
) {
  const names = Object.keys(fields);

  return v.pipe(
    v.nullish(
      v.custom<object>((value) => typeof value === "object" && !Array.isArray(value), expected("an object")),
      {},
    ),
    v.rawTransform(({ dataset, addIssue }) => {
      const given = new Map<string, unknown>();

      for (const [key, value] of Object.entries(dataset.value)) {
        const name = names.find(
          (known) => known.toLowerCase() === key.trim().toLowerCase().replaceAll("_", ""),
        );
        if (name && given.has(name)) addIssue({ message: `"${name}" is given twice; remove one` });
        else if (name) given.set(name, value);
        else if (others === "refuse others") {
          addIssue({ message: `${quoted(key)} is not a field here; use ${names.join(", ")}` });
        }
      }
      return Object.fromEntries([...given].filter(([, value]) => value !== null));
    }),
    v.object(fields, (issue) => `${issue.expected} is missing; give its cell`),
  );
}

function list<Item extends v.GenericSchema>(item: Item) {
  return v.array(item, expected("a list"));
}

function diceField(max: number) {
  return v.pipe(
    NUMBER_OR_DEFAULT,
    v.check((value = 1) => value >= 1 && value <= max, expected(`a number from 1 to ${max}`)),
  );
}

function overshootOf(value: unknown) {
  const given =
    typeof value === "string"
      ? value
          .trim()
          .toLowerCase()
          .replace(/^overshoot_/, "")
      : value;
  return OVERSHOOTS.find((name, number) => given === name || given === number);
}

function expected(wanted: string): (issue: { input: unknown }) => string {
  return ({ input }) => `expected ${wanted}, but found ${describe(input)}`;
}

function describe(value: unknown): string {
  if (typeof value === "string") return quoted(value);
  if (Array.isArray(value)) return "a list";
  return value && typeof value === "object" ? "an object" : String(value ?? null);
}
