import { expect, test } from "vitest";
import { readDestinations } from "./settings.js";

const ENDPOINT = { OTEL_EXPORTER_OTLP_ENDPOINT: "http://collector:4318" };

test.for([
  [{}, []],
  [{ OTEL_SERVICE_NAME: "game", OTEL_EXPORTER_OTLP_ENDPOINT: "", OTEL_TRACES_EXPORTER: " " }, []],
  [ENDPOINT, ["http/protobuf"]],
  [{ OTEL_EXPORTER_OTLP_TRACES_ENDPOINT: "https://collector/v1/traces" }, ["http/protobuf"]],
  [{ OTEL_TRACES_EXPORTER: "OTLP, console,otlp" }, ["http/protobuf", "console"]],
  [{ ...ENDPOINT, OTEL_TRACES_EXPORTER: "none" }, []],
  [{ ...ENDPOINT, OTEL_SDK_DISABLED: "TRUE" }, []],
  [{ ...ENDPOINT, OTEL_SDK_DISABLED: "false" }, ["http/protobuf"]],
  [
    { ...ENDPOINT, OTEL_EXPORTER_OTLP_PROTOCOL: "grpc", OTEL_EXPORTER_OTLP_TRACES_PROTOCOL: "http/json" },
    ["http/json"],
  ],
  [{ OTEL_EXPORTER_OTLP_ENDPOINT: "collector:4317", OTEL_EXPORTER_OTLP_PROTOCOL: "grpc" }, ["grpc"]],
])("with %j, spans go to %j", ([env, destinations]) => {
  expect(readDestinations(env)).toEqual(destinations);
});

test.for([
  [{ OTEL_EXPORTER_OTLP_ENDPOINT: "collector:4318" }, "OTEL_EXPORTER_OTLP_ENDPOINT must be a URL"],
  [{ ...ENDPOINT, OTEL_EXPORTER_OTLP_TRACES_ENDPOINT: "/v1/traces" }, "_TRACES_ENDPOINT must be a URL"],
  [{ ...ENDPOINT, OTEL_EXPORTER_OTLP_PROTOCOL: "http" }, "must be one of http/protobuf, http/json, grpc"],
])("%j is refused", ([env, problem]) => {
  expect(() => readDestinations(env)).toThrow(problem);
});
