// A message as a release's program builds it, without the fields added since, means the same to today's code.
import { readFileSync } from "node:fs";
import { join } from "node:path";
import { ScalarType } from "@bufbuild/protobuf";
import { describe, expect, it } from "vitest";
import { proto } from "../../packages/public/src/client.js";
import { readDescriptors } from "../../scripts/newer-fields.js";
import { loadReleases } from "./releases.js";

function sampleOf(field) {
  if (field.message) return filledJson(field.message);
  if (field.enum) return field.enum.values.at(-1).name;
  return { [ScalarType.STRING]: "text", [ScalarType.BOOL]: true }[field.scalar] ?? 7;
}

/** A message in JSON, with every field set. */
function filledJson({ typeName, fields }) {
  if (typeName === "google.protobuf.Timestamp") return "2026-01-01T00:00:00Z";

  return Object.fromEntries(
    fields.map((field) => [field.jsonName, field.fieldKind === "list" ? [sampleOf(field)] : sampleOf(field)]),
  );
}

describe.each(await loadReleases())("a message of release $version", ({ folder, client }) => {
  const descriptors = readDescriptors(readFileSync(join(folder, "packages/contracts/released.binpb")));
  const messages = [...descriptors].filter(
    ({ kind, typeName }) => kind === "message" && typeName.startsWith("ladders."),
  );

  it.each(messages)("gives the same bytes and JSON today: $name", (message) => {
    const [released, todays] = [client.proto[message.name], proto[message.name]];

    for (const value of [released.create({}), released.fromJSON(filledJson(message))]) {
      expect(todays.encode(value).finish()).toEqual(released.encode(value).finish());
      expect(todays.toJSON(value)).toStrictEqual(released.toJSON(value));
    }
  });
});
