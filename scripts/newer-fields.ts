// A program written for a release builds messages without the fields that were added since. They must still compile
// and encode.
import { readdirSync, readFileSync, writeFileSync } from "node:fs";
import { join } from "node:path";
import { createFileRegistry, type DescMessage, type FileRegistry, fromBinary } from "@bufbuild/protobuf";
import { FileDescriptorSetSchema } from "@bufbuild/protobuf/wkt";
import { requestMessages } from "./request-shapes.js";
import { ROOT } from "./set-up/steps.js";

export function readDescriptors(descriptorSet: Uint8Array): FileRegistry {
  return createFileRegistry(fromBinary(FileDescriptorSetSchema, descriptorSet));
}

const contracts = join(ROOT, "packages/contracts");
const releases = readdirSync(contracts)
  .filter((name) => /^released.*\.binpb$/.test(name))
  .map((name) => readDescriptors(readFileSync(join(contracts, name))));

/** The fields and oneofs that some release's version of this message lacks. */
function newerMembers({ typeName, members }: DescMessage): DescMessage["members"] {
  const released = releases.flatMap((release) => release.getMessage(typeName) ?? []);
  return members.filter(({ name }) => released.some((old) => !old.members.some((had) => had.name === name)));
}

/** Makes `encode` and `toJSON` in the generated code take a missing newer field as its default. */
export function defaultNewerFields(registry: FileRegistry, generated: string): void {
  for (const message of registry) {
    if (message.kind !== "message") continue;

    // The generated code already expects that the other kinds may be undefined.
    const missing = newerMembers(message)
      .filter(
        (member) => member.kind === "field" && member.fieldKind !== "message" && !member.proto.proto3Optional,
      )
      .map(({ localName }) => `message.${localName} === undefined`);
    if (missing.length === 0) continue;

    const file = join(generated, `${message.file.name}.ts`);
    const starts = new RegExp(`^ {2}(encode|toJSON)\\(\\s*message: ${message.name}\\b[^{]*\\{\\n`, "gm");
    const line = `    if (${missing.join(" || ")}) message = ${message.name}.fromPartial(message);\n`;
    const code = readFileSync(file, "utf8");
    if (code.match(starts)?.length !== 2) throw new Error(`can't find encode and toJSON of ${message}`);
    writeFileSync(file, code.replaceAll(starts, `$&${line}`));
  }
}

/** The newer fields of the messages that programs build. */
export function newerRequestFields(registry: FileRegistry) {
  return requestMessages(registry).flatMap((message) =>
    newerMembers(message).map(({ localName }) => ({
      file: message.file.name,
      message: message.name,
      field: localName,
    })),
  );
}
