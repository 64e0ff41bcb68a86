// Loaded by the first call in JSON: reading the descriptors would slow every start.
import {
  createFileRegistry,
  type DescField,
  type DescMessage,
  type DescMethod,
  fromBinary,
  fromJson,
  fromJsonString,
  type JsonObject,
  type JsonValue,
  ScalarType,
  toBinary,
} from "@bufbuild/protobuf";
import { FileDescriptorSetSchema } from "@bufbuild/protobuf/wkt";
import { getBOMEncoding, TextDecoder } from "@exodus/bytes/encoding-lite.js";
import { DESCRIPTOR_SET_BASE64 } from "@ladders/contracts/descriptor-set";
import { invalidField, RpcError } from "@ladders/service-kit";
import type { Codec } from "./codec.js";
import { jsonWriterOf } from "./json-writer.js";
import type { Route } from "./routes.js";

const registry = createFileRegistry(
  fromBinary(FileDescriptorSetSchema, Buffer.from(DESCRIPTOR_SET_BASE64, "base64")),
);

const METHODS = new Map(
  [...registry]
    .flatMap((type) => (type.kind === "service" ? type.methods : []))
    .map((method) => [`/${method.parent.typeName}/${method.name}`, method]),
);

// JSON is read before anybody's token or quota is looked at, on the thread that relays every game. So the costly
// cases are bounded. The largest board has under 10,000 jumps.
const MAX_OBJECTS_AND_LISTS = 20_000;
const MAX_EXPLAINED_CHARACTERS = 100_000;

const WRITTEN_FORMS: Readonly<Record<string, string>> = {
  "google.protobuf.Duration": 'seconds as text, such as "1.5s"',
  "google.protobuf.Timestamp": 'a time with its zone, such as "2030-01-31T09:00:00Z"',
  "google.protobuf.FieldMask": 'names in camel case with commas between, such as "title,budgetCents"',
};

export function jsonCodec({ path, responseType }: Route): Codec {
  const { input, output } = METHODS.get(path) as DescMethod;
  const encode = (response: unknown) => Buffer.from(JSON.stringify(jsonWriterOf(output)(response)));

  return {
    toService: (json) => Buffer.from(toBinary(input, parse(input, decodeText(json).trim() || "{}"))),
    toCaller: (bytes) => encode(responseType.decode(bytes)),
    encode,
  };
}

/** Windows PowerShell writes files in UTF-16, with a byte order mark. */
function decodeText(bytes: Buffer): string {
  try {
    return new TextDecoder(getBOMEncoding(bytes) ?? "utf-8", { fatal: true }).decode(bytes);
  } catch {
    throw new RpcError("INVALID_REQUEST", "the request isn't text in UTF-8");
  }
}

function parse(type: DescMessage, text: string) {
  if (text.split(/[{[]/, MAX_OBJECTS_AND_LISTS + 2).length > MAX_OBJECTS_AND_LISTS + 1) {
    throw new RpcError("INVALID_REQUEST", `the request has over ${MAX_OBJECTS_AND_LISTS} objects and lists`);
  }

  try {
    return fromJsonString(type, text);
  } catch (error) {
    const refusal = text.length <= MAX_EXPLAINED_CHARACTERS && findBadField(type, parseObject(text), "");
    throw refusal || new RpcError("INVALID_REQUEST", (error as Error).message);
  }
}

function parseObject(text: string): JsonObject {
  let json: JsonValue;
  try {
    json = JSON.parse(text);
  } catch (error) {
    throw new RpcError("INVALID_REQUEST", `the request isn't JSON: ${(error as Error).message}`);
  }

  if (!isObject(json)) throw new RpcError("INVALID_REQUEST", "the request must be a JSON object");
  return json;
}

/** The library's errors give neither a field's path nor what it should be, so each field is tried by itself. */
function findBadField(type: DescMessage, json: JsonObject, prefix: string): RpcError | undefined {
  for (const [key, value] of Object.entries(json)) {
    const field = type.fields.find(({ name, jsonName }) => key === name || key === jsonName);
    if (!field) {
      const names = type.fields.map(({ name }) => name).join(", ");
      return invalidField(prefix + key, `isn't a field of ${type.name}, which has ${names || "none"}`);
    }

    const path = prefix + field.name;
    if (fits(field, value)) continue;
    if (field.fieldKind !== "list") return explain(field, value, path);
    if (!Array.isArray(value)) return invalidField(path, "must be a list");

    const index = value.findIndex((item) => !fits(field, [item]));
    return explain(field, value[index] ?? null, `${path}[${index}]`);
  }
  return undefined;
}

function fits({ parent, name }: DescField, value: JsonValue): boolean {
  try {
    fromJson(parent, { [name]: value });
    return true;
  } catch {
    return false;
  }
}

function explain(field: DescField, value: JsonValue, path: string): RpcError | undefined {
  const { message } = field;
  if (message && !WRITTEN_FORMS[message.typeName] && isObject(value)) {
    return findBadField(message, value, `${path}.`);
  }
  return invalidField(path, `must be ${writtenForm(field)}`);
}

function writtenForm({ message, enum: choices, scalar }: DescField): string {
  if (message) return WRITTEN_FORMS[message.typeName] ?? "an object";
  if (choices) return `one of ${choices.values.map(({ name }) => name).join(", ")}`;
  if (scalar === ScalarType.STRING) return "text";
  if (scalar === ScalarType.BOOL) return "true or false";
  if (scalar === ScalarType.DOUBLE) return "a number";
  return `a whole number (${ScalarType[scalar].toLowerCase()})`;
}

function isObject(json: JsonValue): json is JsonObject {
  return typeof json === "object" && json !== null && !Array.isArray(json);
}
