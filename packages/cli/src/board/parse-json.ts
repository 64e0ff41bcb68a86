// Reads the API's JSON by hand. The generated code would be slow to load, and takes a misspelt field for an absent one.
import { MAX_DICE_COUNT, MAX_DICE_FACES, type MoveRules, type Overshoot } from "@ladders/rules";
import { errorAt, type Input, type Located, type Pair } from "./input.js";
import {
  booleanOf,
  fieldsOf,
  integerOf,
  itemsOf,
  type Json,
  parseDocument,
  textOf,
  wrongType,
} from "./json-fields.js";

const BOARD_FIELDS = ["size", "startCell", "snakes", "ladders"] as const;

/** In the order of their numbers in the API. */
const OVERSHOOTS = ["unspecified", "stay", "bounce", "win"] as const;

/** Reads a board, or any message with a `board` and `rules`: a request, a response or a game. */
export function parseJson(text: string): Input {
  const root = parseDocument(text);
  const { game } = fieldsOf(root, ["game"], "ignore others");
  const message = fieldsOf(
    game.value === undefined ? root : game,
    ["board", "rules", "players"],
    "ignore others",
  );

  const board =
    message.board.value === undefined
      ? fieldsOf(root, [...BOARD_FIELDS, "rules", "players"])
      : fieldsOf(message.board, BOARD_FIELDS);

  return {
    // In the API, 0 stands for the default.
    size: integerOf(board.size) || undefined,
    startCell: integerOf(board.startCell),
    rules: readRules(message.rules),
    snakes: itemsOf(board.snakes).map((snake) => readJump(snake, "head", "tail")),
    ladders: itemsOf(board.ladders).map((ladder) => readJump(ladder, "bottom", "top")),
    players: readPlayers(message.players),
    notes: [],
  };
}

function readJump<End extends string>(jump: Json, from: End, to: End): Located<Pair> {
  const ends = fieldsOf(jump, [from, to]);
  const cellOf = (end: End) => {
    const cell = integerOf(ends[end]);
    if (cell === undefined) throw errorAt(jump.place, `"${end}" is missing; give its cell`);
    return cell;
  };
  return { value: [cellOf(from), cellOf(to)], place: jump.place };
}

function readRules(json: Json): Partial<MoveRules> {
  const rules = fieldsOf(json, ["overshoot", "singleJump", "diceCount", "diceFaces"]);
  return {
    overshoot: readOvershoot(rules.overshoot),
    singleJump: booleanOf(rules.singleJump),
    diceCount: readDiceField(rules.diceCount, MAX_DICE_COUNT),
    diceFaces: readDiceField(rules.diceFaces, MAX_DICE_FACES),
  };
}

function readDiceField(json: Json, max: number): number | undefined {
  const value = integerOf(json) || undefined;
  if (value !== undefined && (value < 1 || value > max)) throw wrongType(json, `a number from 1 to ${max}`);
  return value;
}

function readOvershoot(json: Json): Overshoot | undefined {
  const { value = 0 } = json;
  const given =
    typeof value === "string"
      ? value
          .trim()
          .toLowerCase()
          .replace(/^overshoot_/, "")
      : value;

  const overshoot = OVERSHOOTS.find((name, number) => given === name || given === number);
  if (!overshoot) throw wrongType(json, "OVERSHOOT_STAY, OVERSHOOT_BOUNCE or OVERSHOOT_WIN");
  return overshoot === "unspecified" ? undefined : overshoot;
}

function readPlayers(json: Json): Input["players"] {
  if (json.value === undefined) return undefined;
  return {
    value: itemsOf(json).map((name) => ({ value: textOf(name), place: name.place })),
    place: json.place,
  };
}
