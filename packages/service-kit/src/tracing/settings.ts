import { type Environment, SettingsError } from "../settings/settings.js";

const EXPORTERS = ["otlp", "console", "none"] as const;
const PROTOCOLS = ["http/protobuf", "http/json", "grpc"] as const;

export type Destination = (typeof PROTOCOLS)[number] | "console";

/** Where spans go: nowhere, unless an endpoint or an exporter is named. The SDK reads the other settings itself. */
export function readDestinations(env: Environment): Destination[] {
  const read = (name: string) => env[name]?.trim().toLowerCase() ?? "";
  const nameOf = (option: string) =>
    read(`OTEL_EXPORTER_OTLP_TRACES_${option}`)
      ? `OTEL_EXPORTER_OTLP_TRACES_${option}`
      : `OTEL_EXPORTER_OTLP_${option}`;

  if (read("OTEL_SDK_DISABLED") === "true") return [];

  const endpoint = read(nameOf("ENDPOINT"));
  const listed = read("OTEL_TRACES_EXPORTER") || (endpoint ? "otlp" : "none");
  const exporters = listed.split(",").map((each) => choose("OTEL_TRACES_EXPORTER", each.trim(), EXPORTERS));
  if (exporters.includes("none")) return [];

  return [...new Set(exporters)].map((exporter) => {
    if (exporter === "console") return exporter;

    const protocol = choose(nameOf("PROTOCOL"), read(nameOf("PROTOCOL")) || "http/protobuf", PROTOCOLS);
    // The SDK would send to localhost instead. For gRPC it also takes `host:port`.
    const url = protocol === "grpc" && !endpoint.includes("://") ? `https://${endpoint}` : endpoint;
    if (endpoint && !/^https?:$/.test(URL.parse(url)?.protocol ?? "")) {
      throw new SettingsError(`${nameOf("ENDPOINT")} must be a URL such as http://collector:4318`);
    }
    return protocol;
  });
}

function choose<Choice extends string>(name: string, text: string, choices: readonly Choice[]): Choice {
  const choice = choices.find((each) => each === text);
  if (choice) return choice;
  throw new SettingsError(`${name} must be one of ${choices.join(", ")}`);
}
