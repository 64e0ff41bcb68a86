// The step from parsed JSON, YAML or CSV to a board. It knows the API's names, and those that people use.
import { errorAt, type Input, type Kind, kindOf, type Located, quoted, setOnce } from "./input.js";
import { readJump } from "./text-line.js";

/** An array's item has the key "". Other keys are `plain`. */
type Field = Located<unknown> & { readonly key: string };

const FROM =
  /^(snake|ladder)?(from|start|begin|head|mouth|source|src|bottom|foot)(pos|position|cell|square)?$/;
const TO = /^(snake|ladder)?(to|end|tail|destination|dest|target|top)(pos|position|cell|square)?$/;
const LIST = /^((snake|ladder|chute)s?(and)?)+(list|map|positions)?$|^(jumps|portals|transitions)$/;
const PART = /^(board|game|rules)$/;
const SIZE = /^(board|grid)size$/;
/** What the board tools print beside a board, and what the API's requests have there. */
const RESULT = /^(seed|solution|prizes|finishprobabilities|(expected|median|mode)moves)$/;
const REQUEST = /^((request|campaign)id|mode|dicescripts|turntimeout|autostartplayers|invitedplayerids)$/;

/** Their numbers are no cells. */
const LABEL = /^(id|no|name|title|description|comment|note|author|version|date|colou?r|players)$/;
const FORM = 'a board looks like {"size": 30, "snakes": {"27": 1}, "ladders": {"3": 22}}';

const SETTINGS = {
  size: integerOrDefault,
  startCell: integer,
  diceCount: integerOrDefault,
  diceFaces: integerOrDefault,
  overshoot: oneOf("stay", "bounce", "win"),
  singleJump: flag,
  rollAgain: flag,
  thirdInARow: oneOf("backToStart", "cancelMove", "endMove"),
  entryRolls: (field: Field) => fieldsOf(field).map(integer),
};

/** Reads a list of jumps, or an object that has lists and settings at any depth. */
export function readData(data: Field, input: Input, kind: Kind): void {
  const fields = fieldsOf(data);

  if (isList(data)) {
    const isRepeated = data.key && fields[0] && input.jumps.some((jump) => jump.kind === kind);
    if (isRepeated) throw errorAt(data.place, "such a list was given already; keep one");

    for (const item of fields) readItem(item, input, kind);
    return;
  }

  const unknown = fields.filter((field) => !readField(field, input));

  // A response of the API has many numbers beside its board. None can be the size, since the board states that.
  const isMessage = input.size && fields.some(({ key }) => /^(board|game)$/.test(key));
  const isStrict = data.key ? data.key === "rules" || LIST.test(data.key) : unknown.length === fields.length;
  skip(unknown, input, isStrict ? () => true : isMessage ? holdsCells : holdsNumber);
}

/** False for an unknown field. */
function readField(field: Field, input: Input): boolean {
  const { key, value, place } = field;
  const setting = Object.entries(SETTINGS).find(([name]) => plain(name) === key.replace(SIZE, "size"));

  if (setting) {
    const [name, read] = setting;
    setOnce(input, name, read(field), place);
  } else if (key === "players" && Array.isArray(value) && value.every((name) => typeof name === "string")) {
    setOnce(input, key, { value: fieldsOf(field), place }, place);
  } else if (value instanceof Object && (LIST.test(key) || PART.test(key) || holdsList(field))) {
    readData(field, input, kindOf(key));
  } else {
    return RESULT.test(key) || REQUEST.test(key);
  }
  return true;
}

/** Reads `{from: 45, to: 9}`. `45: 9`, `[45, 9]` and `{45: 9}` are read as the line "45 9". */
export function readItem(item: Field, input: Input, listed: Kind): void {
  const { key, value, place } = item;
  if (isList(item) || !(value instanceof Object)) {
    input.jumps.push(readJump({ value: `${key} ${wordsOf(value)}`, place }, listed));
    return;
  }

  const fields = fieldsOf(item);
  const label = fields.find((field) => /^(type|kind)$/.test(field.key) && field.value !== "");
  const kind = label ? kindOf(wordsOf(label.value)) : listed;
  if (label && !kind) throw expected("snake or ladder", label);

  // A snake starts at its top.
  const nameOf = (key: string) =>
    kind === "snake" ? key.replace("top", "head").replace("bottom", "tail") : key;
  const [from, to] = [FROM, TO].map((names) => fields.find((field) => names.test(nameOf(field.key))));
  const others = fields.filter((field) => ![label, from, to].includes(field));
  if (!from || !to || others.some((field) => FROM.test(field.key))) {
    throw errorAt(place, "give two ends: from and to, start and end, head and tail, or bottom and top");
  }

  input.jumps.push({ kind, from: integer(from), to: integer(to), place });
  skip(others, input, holdsNumber);
}

export function namesBothEnds({ value: titles }: Located<string>): boolean {
  const words = titles.toLowerCase().split(/[^a-z]+/);
  return !/\d/.test(titles) && [FROM, TO].every((names) => words.some((word) => names.test(word)));
}

/** Passes over unknown fields with a note, unless one could be a jump or a size. */
function skip(fields: readonly Field[], input: Input, mayMatter: (field: Field) => boolean): void {
  const refused = fields.find(mayMatter);
  if (refused) throw errorAt(refused.place, `this is not a known field; ${FORM}`);

  if (fields.length > 0) input.notes.add(`skipped ${fields.map(({ key }) => quoted(key)).join(", ")}`);
}

/** An array, or a map from cell to cell. */
function isList({ value }: Field): boolean {
  return Array.isArray(value) || (value instanceof Object && /^\d+$/.test(Object.keys(value).join("")));
}

function holdsNumber({ key, value }: Field): boolean {
  return !LABEL.test(key) && /\p{Nd}/u.test(key + wordsOf(value));
}

function holdsCells(field: Field): boolean {
  const isCells = isList(field) && /^[\d\W]+$|\b(from|start|head|bottom):\d/.test(wordsOf(field.value));
  return holdsNumber(field) && (isCells || kindOf(field.key) !== undefined);
}

function holdsList(data: Field): boolean {
  const fields = data.value instanceof Object && !isList(data) ? fieldsOf(data) : [];
  return fields.some((field) => (LIST.test(field.key) && isList(field)) || holdsList(field));
}

/** A named field that is null counts as absent. */
function fieldsOf(data: Field): Field[] {
  const { value: all, place } = data;
  if (!(all instanceof Object)) throw expected("a list or an object", data);
  if (Array.isArray(all)) return all.map((value, index) => ({ key: "", value, place: `${place}[${index}]` }));

  const path = /\S$/.test(place) ? `${place}.` : place;
  return Object.entries(all)
    .filter(([key, value]) => value !== null || /\d/.test(key))
    .map(([key, value]) => ({ key: plain(key), value, place: path + key }));
}

function integer(field: Field): number {
  const number = Number(wordsOf(field.value).normalize("NFKC") || Number.NaN);
  if (Number.isInteger(number)) return number;
  throw expected("a whole number", field);
}

/** In the API, 0 stands for the default. */
function integerOrDefault(field: Field): number | undefined {
  return integer(field) || undefined;
}

function flag(field: Field): boolean {
  if (typeof field.value === "boolean") return field.value;
  throw expected("true or false", field);
}

/** An enum of the API, by its name with or without the prefix, or by its number. */
function oneOf(...choices: string[]): (field: Field) => string | undefined {
  const names = ["unspecified", ...choices].map(plain);

  return (field) => {
    const given = plain(wordsOf(field.value)).replace(field.key, "");
    const number = names.findIndex((name, index) => given === name || given === `${index}`);
    if (number < 0) throw expected(`one of ${choices.join(", ")}`, field);
    return choices[number - 1];
  };
}

/** One spelling for `startCell`, `start_cell` and `Start Cell`. */
function plain(key: string): string {
  return key.toLowerCase().replace(/[\s_"]|\b-/g, "");
}

function wordsOf(value: unknown): string {
  return JSON.stringify(value).replace(/\\"|[[\]{}"]/g, "");
}

function expected(wanted: string, { value, place }: Field): Error {
  return errorAt(place, `expected ${wanted}, but found ${quoted(wordsOf(value))}`);
}
