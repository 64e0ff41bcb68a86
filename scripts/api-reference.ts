// docs/api.md: the protos' comments as a manual.
import type {
  DescEnum,
  DescEnumValue,
  DescField,
  DescFile,
  DescMessage,
  DescMethod,
  DescOneof,
  DescService,
  FileRegistry,
} from "@bufbuild/protobuf";
import { ScalarType } from "@bufbuild/protobuf";
import { MethodOptions_IdempotencyLevel } from "@bufbuild/protobuf/wkt";
import { ROUTES } from "../services/web-gateway/src/calls/routes.js";

type Commented = DescService | DescMethod | DescMessage | DescField | DescOneof | DescEnum | DescEnumValue;

const INTRODUCTION = `<!-- Generated from proto/ by \`npm run generate\`. Edit the comments there. -->

# API reference

Call a method over [gRPC](grpcurl.md), as [JSON over HTTP](http.md), from [TypeScript](client.md) or from
[another language](languages.md). [The errors](grpcurl.md#when-a-call-fails) are the same for all. Fields are spelt here as
in [the protos](../proto/ladders); JSON's answers and TypeScript have them in camel case.`;

export function apiReference(registry: FileRegistry): string {
  const files = [...registry.files].filter(({ name }) => name.startsWith("ladders/"));
  const services = files.flatMap((file) => file.services).sort(byName);
  const methods = services.flatMap((service) => service.methods);

  // A request or a response is shown with its method. It is listed as a type too only if a field links to it.
  const shown = new Set<Commented>(methods.flatMap(({ input, output }) => [input, output]));
  const fields = files.flatMap((file) => file.messages).flatMap((message) => message.fields);
  const linked = new Set<Commented | undefined>(fields.map((field) => field.message));
  const types = files
    .flatMap((file) => [...file.messages, ...file.enums])
    .filter((type) => !shown.has(type) || linked.has(type))
    .sort(byName);

  const contents = services.map((service) => [link(service), service.methods.map(link).join(", ")]);
  const blocks = [
    INTRODUCTION,
    table(["service", "methods"], contents),
    ...services.flatMap(serviceSection),
    "## Types",
    ...types.flatMap(typeSection),
  ];
  return `${blocks.filter(Boolean).join("\n\n")}\n`;
}

function serviceSection(service: DescService): string[] {
  return [`## ${service.name}`, comment(service), ...service.methods.flatMap(methodSection)];
}

function methodSection(method: DescMethod): string[] {
  const { name, parent, input, output, methodKind, idempotency } = method;
  const path = `/${parent.typeName}/${name}`;
  const verbs = idempotency === MethodOptions_IdempotencyLevel.NO_SIDE_EFFECTS ? "GET or POST" : "POST";

  return [
    `### ${name}`,
    `\`${path}\`: ${ROUTES.has(path) ? `gRPC, or ${verbs} at the gateway` : "gRPC"}.`,
    comment(method),
    ...messageOfMethod(methodKind === "bidi_streaming" ? "Requests, as a stream" : "Request", input, name),
    ...messageOfMethod(methodKind === "unary" ? "Response" : "Responses, as a stream", output, name),
  ];
}

function messageOfMethod(title: string, message: DescMessage, methodName: string): string[] {
  const remarks = comment(message).replace(new RegExp(`^The (request|response) of ${methodName}\\.\\s*`), "");
  const summary = [remarks, message.fields.length === 0 && "No fields."].filter(Boolean);
  return [[`**${title}.**`, ...summary].join(" "), fieldTable(message)];
}

function typeSection(type: DescMessage | DescEnum): string[] {
  if (type.kind === "message") return [`### ${type.name}`, comment(type), fieldTable(type)];

  const rows = type.values.map((value) => [`\`${value.name}\``, String(value.number), comment(value)]);
  return [`### ${type.name}`, comment(type), table(["value", "number", "meaning"], rows)];
}

function fieldTable({ members }: DescMessage): string {
  const row = (field: DescField, mark = "") => [`${mark}\`${field.name}\``, typeOf(field), comment(field)];
  const rows = members.flatMap((member) =>
    member.kind === "field"
      ? [row(member)]
      : [
          [`_${member.name}_`, "at most one of:", comment(member)],
          ...member.fields.map((field) => row(field, "↳ ")),
        ],
  );
  return rows.length > 0 ? table(["field", "type", "meaning"], rows) : "";
}

function typeOf(field: DescField): string {
  const named = field.message ?? field.enum;
  const scalar = field.scalar && ScalarType[field.scalar].toLowerCase();
  const type = named?.typeName.startsWith("ladders.") ? link(named) : (named?.name ?? scalar);

  if (field.fieldKind === "list") return `list of ${type}`;
  if (field.fieldKind === "map") return `map of ${ScalarType[field.mapKey].toLowerCase()} to ${type}`;
  return field.proto.proto3Optional ? `optional ${type}` : String(type);
}

function byName(a: { name: string }, b: { name: string }): number {
  return a.name < b.name ? -1 : 1;
}

function link({ name }: { name: string }): string {
  return `[${name}](#${name.toLowerCase()})`;
}

function table(heads: string[], rows: string[][]): string {
  return [heads, heads.map(() => "---"), ...rows]
    .map((cells) => `| ${cells.map((cell) => cell.replaceAll("|", "\\|")).join(" | ")} |`)
    .join("\n");
}

/** As one line of Markdown. Outside backticks, `<` and `*` would be read as markup. */
function comment(element: Commented): string {
  const [file, ...path] = locate(element);
  const location = file.proto.sourceCodeInfo?.location.find((each) => String(each.path) === String(path));
  const text = (location?.leadingComments ?? "").trim().replace(/\s+/g, " ");
  return text.replace(/`[^`]*`|[<*]/g, (found) => (found.length > 1 ? found : `\\${found}`));
}

/** A descriptor files a comment under its element's path: field numbers of descriptor.proto, each with an index. */
function locate(element: Commented): [DescFile, ...number[]] {
  switch (element.kind) {
    case "message":
      return [element.file, 4, element.file.proto.messageType.indexOf(element.proto)];
    case "enum":
      return [element.file, 5, element.file.proto.enumType.indexOf(element.proto)];
    case "service":
      return [element.file, 6, element.file.proto.service.indexOf(element.proto)];
    case "field":
      return [...locate(element.parent), 2, element.parent.proto.field.indexOf(element.proto)];
    case "oneof":
      return [...locate(element.parent), 8, element.parent.proto.oneofDecl.indexOf(element.proto)];
    case "enum_value":
      return [...locate(element.parent), 2, element.parent.proto.value.indexOf(element.proto)];
    case "rpc":
      return [...locate(element.parent), 2, element.parent.proto.method.indexOf(element.proto)];
  }
}
