import {
  createFileRegistry,
  fromBinary,
  fromJson,
  ScalarType,
  toBinary,
  toJsonString,
} from "@bufbuild/protobuf";
import { FileDescriptorSetSchema } from "@bufbuild/protobuf/wkt";
import { DESCRIPTOR_SET_BASE64 } from "@ladders/contracts/descriptor-set";
import fc from "fast-check";
import { expect, it } from "vitest";
import { jsonCodec } from "./json.js";
import { ROUTES } from "./routes.js";

const registry = createFileRegistry(
  fromBinary(FileDescriptorSetSchema, Buffer.from(DESCRIPTOR_SET_BASE64, "base64")),
);

const WELL_KNOWN = {
  "google.protobuf.Timestamp": fc.constantFrom("2027-03-01T09:00:00Z", "1970-01-01T00:00:00.120Z"),
  "google.protobuf.Duration": fc.constantFrom("0s", "120s", "1.5s"),
};
const SCALARS = {
  [ScalarType.STRING]: fc.constantFrom("", 'a "b"\n', "李雷"),
  [ScalarType.BOOL]: fc.boolean(),
  [ScalarType.BYTES]: fc.constantFrom("", "/+8="),
  [ScalarType.DOUBLE]: fc.constantFrom(0, 1e-9, "NaN", "Infinity"),
  [ScalarType.INT64]: fc.constantFrom("0", "-5", "9007199254740991"),
};

/** The JSON of any message of a type. */
function anyMessage({ fields, oneofs }) {
  const anyOf = (group) =>
    fc.record(Object.fromEntries(group.map((field) => [field.name, anyField(field)])), { requiredKeys: [] });
  const choices = oneofs.map((oneof) => fc.oneof(...oneof.fields.map((field) => anyOf([field]))));
  return fc
    .tuple(anyOf(fields.filter(({ oneof }) => !oneof)), ...choices)
    .map((parts) => Object.assign({}, ...parts));
}

function anyField({ fieldKind, message, enum: choices, scalar }) {
  const plain = choices
    ? fc.constantFrom(...choices.values.map(({ name }) => name))
    : (SCALARS[scalar] ?? fc.nat(9));
  const value = message ? (WELL_KNOWN[message.typeName] ?? anyMessage(message)) : plain;
  if (fieldKind === "map") return fc.dictionary(fc.constantFrom("de", "es"), value);
  return fieldKind === "list" ? fc.array(value, { maxLength: 2 }) : value;
}

it.each([...ROUTES.keys()])("an answer of %s is written as protobuf-es would write it", (path) => {
  const [, service, name] = path.split("/");
  const { output } = registry.getService(service).methods.find((method) => method.name === name);

  const property = fc.property(anyMessage(output), (json) => {
    const message = fromJson(output, json);
    const written = jsonCodec(ROUTES.get(path)).toCaller(Buffer.from(toBinary(output, message)));
    expect(JSON.parse(written)).toEqual(
      JSON.parse(toJsonString(output, message, { alwaysEmitImplicit: true })),
    );
  });
  fc.assert(property, { seed: 22, numRuns: 15 });
});
