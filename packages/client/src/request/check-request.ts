// The generated code passes over whatever it doesn't expect, and JavaScript has no compiler to object.
import { Status } from "nice-grpc-common";
import { type Field, REQUEST_SHAPES, type Shape } from "../generated/request-shapes.js";
import { LaddersError } from "../ladders-error.js";
import { isMisspelling } from "./misspelling.js";
import { PLAIN_TYPES } from "./plain-types.js";

type Message = Readonly<Record<string, unknown>>;

/** A message of the named type as the generated code wants it, or an INVALID_REQUEST that names the field at fault. */
export function checkRequest(type: string, given: unknown, path = ""): Message {
  const shape = REQUEST_SHAPES[type] as Shape;
  const { fields, oneofs } = shape;
  if (!isMessage(given)) refuse(path, `must be an object like { ${Object.keys(fields).join(", ")} }`);

  const prefix = path && `${path}.`;
  refuseUnknownKeys(type, shape, given, prefix);

  const checked: Record<string, unknown> = {};
  for (const name in fields) {
    const field = fields[name] as Field;
    if (field.isCase || isAbsent(given[name], field)) continue;
    checked[name] = checkField(field, given[name], prefix + name);
  }

  for (const oneof in oneofs) {
    const choice = chooseCase(shape, oneof, given, prefix);
    if (!choice) continue;

    const { $case, value } = choice;
    checked[oneof] = { $case, value: checkField(fields[$case] as Field, value, prefix + $case) };
  }

  return checked;
}

function refuseUnknownKeys(type: string, { fields, oneofs }: Shape, given: Message, prefix: string): void {
  for (const key of Object.keys(given)) {
    if (Object.hasOwn(fields, key) || Object.hasOwn(oneofs, key) || given[key] === undefined) continue;

    const names = Object.keys({ ...fields, ...oneofs });
    const meant = names.find((name) => given[name] === undefined && isMisspelling(key, name));
    const hint = meant
      ? `; did you mean ${meant}?`
      : `, which has ${Object.keys(fields).join(", ") || "none"}`;
    refuse(prefix + key, `isn't a field of ${type}${hint}`);
  }
}

/** A oneof's case may be a field of its own, `{ board }`, or tagged: `{ boardSource: { $case: "board", value } }`. */
function chooseCase({ fields, oneofs }: Shape, oneof: string, given: Message, prefix: string) {
  const cases = oneofs[oneof] as readonly string[];
  const natural = cases.filter((name) => !isAbsent(given[name], fields[name]));
  const tagged = given[oneof];

  if (isAbsent(tagged)) {
    const [$case, rival] = natural;
    if (rival) refuse(prefix + rival, `can't be given with ${$case}`);
    return $case ? { $case, value: given[$case] } : undefined;
  }

  const { $case, value, ...rest } = tagged as { $case: string; value?: unknown };
  if (!cases.includes($case) || Object.keys(rest).length > 0) {
    refuse(prefix + oneof, `must be { $case, value }; or leave it out, and give one of ${cases.join(", ")}`);
  }

  const rival = natural.find((name) => name !== $case || given[name] !== value);
  if (rival) refuse(prefix + rival, `can't be given with ${oneof}`);

  return value === undefined || value === null ? undefined : { $case, value };
}

function checkField({ type, isList }: Field, value: unknown, path: string): unknown {
  if (isList) {
    if (!Array.isArray(value) && !ArrayBuffer.isView(value)) refuse(path, "must be an array");
    return Array.from(value as unknown[], (item, index) => checkField({ type }, item, `${path}[${index}]`));
  }

  const plain = PLAIN_TYPES[type];
  if (!plain) return checkRequest(type, value, path);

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

function refuse(path: string, problem: string): never {
  // The services spell `field` as the protos do.
  const field = path.replace(/[A-Z]/g, (capital) => `_${capital.toLowerCase()}`);
  throw new LaddersError("INVALID_REQUEST", Status.INVALID_ARGUMENT, `${path || "the request"} ${problem}`, {
    metadata: field ? { field } : {},
  });
}
