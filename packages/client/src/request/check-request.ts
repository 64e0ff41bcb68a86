// The generated code passes over whatever it doesn't expect, and JavaScript has no compiler to object.
import { type Field, REQUEST_SHAPES, type Shape } from "../generated/request-shapes.js";
import { PLAIN_TYPES } from "./plain-types.js";
import { isMisspelling, refuse, reportStrayKeys, type StrayKey } from "./stray-keys.js";

type Message = Readonly<Record<string, unknown>>;

/** A message of the named type as the generated code wants it, or an INVALID_REQUEST that names the field at fault. */
export function checkRequest(type: string, given: unknown, isStrict: boolean, path = ""): Message {
  const shape = REQUEST_SHAPES[type] as Shape;
  const { fields, oneofs } = shape;
  if (!isMessage(given)) refuse(path, `must be an object like { ${Object.keys(fields).join(", ")} }`);

  const prefix = path && `${path}.`;
  const strays = unknownKeys(type, shape, given, prefix);
  const checked: Record<string, unknown> = {};

  for (const name in fields) {
    const field = fields[name] as Field;
    if (field.isCase || isAbsent(given[name], field)) continue;
    checked[name] = checkField(field, given[name], isStrict, prefix + name);
  }

  for (const oneof in oneofs) {
    const choice = chooseCase(shape, oneof, given, prefix, strays);
    if (!choice) continue;

    const { $case, value } = choice;
    checked[oneof] = { $case, value: checkField(fields[$case] as Field, value, isStrict, prefix + $case) };
  }

  // Nobody spreads an object into a duration, and `{ minutes: 2 }` would be no time at all.
  if (strays.length > 0) reportStrayKeys(strays, isStrict || type === "Duration");
  return checked;
}

function unknownKeys(type: string, { fields, oneofs }: Shape, given: Message, prefix: string): StrayKey[] {
  const strays: StrayKey[] = [];

  for (const key of Object.keys(given)) {
    if (Object.hasOwn(fields, key) || Object.hasOwn(oneofs, key) || given[key] === undefined) continue;

    const names = Object.keys({ ...fields, ...oneofs });
    const meant = names.find((name) => given[name] === undefined && isMisspelling(key, name));
    const hint = meant
      ? `; did you mean ${meant}?`
      : `, which has ${Object.keys(fields).join(", ") || "none"}`;
    strays.push({ path: prefix + key, problem: `isn't a field of ${type}${hint}`, isSlip: Boolean(meant) });
  }
  return strays;
}

/** A oneof's case may be a field of its own, `{ board }`, or tagged: `{ boardSource: { $case: "board", value } }`. */
function chooseCase(
  { fields, oneofs }: Shape,
  oneof: string,
  given: Message,
  prefix: string,
  strays: StrayKey[],
) {
  const cases = oneofs[oneof] as readonly string[];
  const natural = cases.filter((name) => !isAbsent(given[name], fields[name]));
  const tagged = given[oneof];

  if (isAbsent(tagged)) {
    const [$case, rival] = natural;
    if (rival) refuse(prefix + rival, `can't be given with ${$case}`);
    return $case ? { $case, value: given[$case] } : undefined;
  }

  const { $case, value, ...rest } = tagged as { $case: string; value?: unknown };
  if (!cases.includes($case) || (value === undefined && Object.keys(rest).length > 0)) {
    refuse(prefix + oneof, `must be { $case, value }; or leave it out, and give one of ${cases.join(", ")}`);
  }

  for (const name of natural) {
    if (name === $case && given[name] === value) continue;
    strays.push({ path: prefix + name, problem: `can't be given with ${oneof}`, isSlip: true });
  }
  for (const key in rest) {
    strays.push({ path: `${prefix}${oneof}.${key}`, problem: "isn't $case or value", isSlip: false });
  }
  return value === undefined || value === null ? undefined : { $case, value };
}

function checkField({ type, isList }: Field, value: unknown, isStrict: boolean, path: string): unknown {
  if (isList) {
    if (!Array.isArray(value) && !ArrayBuffer.isView(value)) refuse(path, "must be an array");
    return Array.from(value as unknown[], (item, index) =>
      checkField({ type }, item, isStrict, `${path}[${index}]`),
    );
  }

  const plain = PLAIN_TYPES[type];
  if (!plain) return checkRequest(type, value, isStrict, path);

  if (value === undefined || value === null || !plain.fits(value)) refuse(path, `must be ${plain.form}`);
  return typeof value === "bigint" ? String(value) : value;
}

/** `rules: isCustom && { ... }` leaves a message out with `false`, or whatever else was falsy. But 0 is no duration. */
function isAbsent(value: unknown, field?: Field): boolean {
  if (value === undefined || value === null) return true;
  if (value || (field && PLAIN_TYPES[field.type])) return false;
  return value !== 0 || field?.type !== "Duration";
}

/** Not an array, a Map, a Date or a promise that lacks its `await`: each would be sent as an empty message. */
function isMessage(value: unknown): value is Message {
  return Object.prototype.toString.call(value) === "[object Object]";
}
