// The table by which the client checks requests. The descriptors would be too heavy for a page.
import { type DescField, type DescMessage, type FileRegistry, ScalarType } from "@bufbuild/protobuf";

/** ts-proto gives these JavaScript's own types: a Date, and a list of strings. */
const NATIVE_TYPES = ["google.protobuf.Timestamp", "google.protobuf.FieldMask"];

const SCALARS: Partial<Record<ScalarType, string>> = {
  [ScalarType.STRING]: "string",
  [ScalarType.BYTES]: "bytes",
  [ScalarType.BOOL]: "bool",
  [ScalarType.INT32]: "int32",
  [ScalarType.UINT32]: "uint32",
  [ScalarType.INT64]: "int64",
};

/** The messages that programs build: requests, and whatever they hold. */
function requestMessages(registry: FileRegistry): DescMessage[] {
  // Only the gateway calls RelayService.
  const methods = [...registry].flatMap((type) =>
    type.kind === "service" && type.name !== "RelayService" ? type.methods : [],
  );
  const built = new Set(methods.map(({ input }) => input));
  for (const { fields } of built) for (const { message } of fields) if (message) built.add(message);
  return [...built];
}

/** The code of a module that gives each of those messages' fields. */
export function requestShapesModule(registry: FileRegistry): string {
  const rows = requestMessages(registry)
    .filter(({ typeName }) => !typeName.startsWith("grpc.") && !NATIVE_TYPES.includes(typeName))
    .map((message) => `  ${message.name}: ${JSON.stringify(shapeOf(message))},`);

  return [
    "export interface Field { readonly type: string; readonly isList?: true; readonly isCase?: true }",
    "export interface Shape { readonly fields: Record<string, Field>; readonly oneofs: Record<string, string[]> }",
    "",
    "export const REQUEST_SHAPES: Readonly<Record<string, Shape>> = {",
    ...rows,
    "};",
  ].join("\n");
}

function shapeOf({ fields, oneofs }: DescMessage) {
  const cases = oneofs.map((oneof) => [oneof.localName, oneof.fields.map(({ localName }) => localName)]);
  return {
    fields: Object.fromEntries(fields.map((field) => [field.localName, describe(field)])),
    oneofs: Object.fromEntries(cases),
  };
}

function describe(field: DescField) {
  if (field.message?.typeName === "google.protobuf.FieldMask") return { type: "string", isList: true };

  if (field.fieldKind === "map" && field.scalar === ScalarType.STRING) return { type: "stringMap" };

  const type = field.enum ? "enum" : (field.message?.name ?? (field.scalar && SCALARS[field.scalar]));
  if (!type || field.fieldKind === "map")
    throw new Error(`teach the client's plain-types.ts the type of ${field}`);
  return { type, isList: field.fieldKind === "list" || undefined, isCase: field.oneof && true };
}
