// Proto JSON from the objects that handlers return. protobuf-es would first have to encode and decode them, and takes
// longer over one game than seating its player does. ts-proto's own `toJSON` isn't proto JSON.
import { create, type DescField, type DescMessage, ScalarType, toJson } from "@bufbuild/protobuf";
import { DurationSchema } from "@bufbuild/protobuf/wkt";

// biome-ignore lint/suspicious/noExplicitAny: only the descriptor knows a value's type.
type Writer = (value: any) => unknown;

const WRITERS = new Map<string, Writer>([
  ["google.protobuf.Timestamp", (time: Date) => time.toISOString().replace(".000Z", "Z")],
  [
    "google.protobuf.Duration",
    ({ seconds, nanos }) =>
      toJson(DurationSchema, create(DurationSchema, { seconds: BigInt(seconds), nanos })),
  ],
]);

const same: Writer = (value) => value;

/** Zeros and empty lists are spelt out, so that `jq '.events[]'` works on any answer. */
export function jsonWriterOf(type: DescMessage): Writer {
  const known = WRITERS.get(type.typeName);
  if (known) return known;

  // A message may hold its own type, so its writer is listed before those of its fields are made.
  const fields: { readonly name: string; readonly read: Writer; readonly write: Writer }[] = [];
  const writer: Writer = (message) => {
    const json: Record<string, unknown> = {};
    for (const { name, read, write } of fields) {
      const value = read(message);
      if (value !== undefined) json[name] = write(value);
    }
    return json;
  };
  WRITERS.set(type.typeName, writer);

  for (const field of type.fields.toSorted((one, other) => one.number - other.number))
    fields.push({ name: field.jsonName, read: readerOf(field), write: fieldWriterOf(field) });
  return writer;
}

function readerOf({ localName, oneof }: DescField): Writer {
  if (!oneof) return (message) => message[localName];

  return (message) =>
    message[oneof.localName]?.$case === localName ? message[oneof.localName].value : undefined;
}

function fieldWriterOf(field: DescField): Writer {
  const write = valueWriterOf(field);
  if (write === same) return same;
  if (field.fieldKind === "list") return (list: unknown[]) => list.map(write);
  if (field.fieldKind !== "map") return write;

  return (map: object) => Object.fromEntries(Object.entries(map).map(([key, value]) => [key, write(value)]));
}

function valueWriterOf({ message, enum: choices, scalar }: DescField): Writer {
  if (message) return jsonWriterOf(message);
  if (choices) return (number: number) => choices.value[number]?.name ?? number;

  switch (scalar) {
    case ScalarType.INT64:
    case ScalarType.UINT64:
      return String;
    case ScalarType.DOUBLE:
      return (number: number) => (Number.isFinite(number) ? number : String(number));
    case ScalarType.BYTES:
      return (bytes: Uint8Array) => Buffer.from(bytes).toString("base64");
    default:
      return same;
  }
}
