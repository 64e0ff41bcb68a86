import { once } from "node:events";
import { createServer } from "node:http";
import { buffer } from "node:stream/consumers";
import { fileURLToPath } from "node:url";
import { promisify } from "node:util";
import { Server, ServerCredentials } from "@grpc/grpc-js";
import { loadSync } from "@grpc/proto-loader";

const PROTO = fileURLToPath(new URL("./otlp-traces.proto", import.meta.url));
const SERVICE = loadSync(PROTO, { longs: Number, arrays: true })[
  "opentelemetry.proto.collector.trace.v1.TraceService"
];

const STATUS_ERROR = 2;

/** Takes spans over OTLP, in each of its three protocols. The caller stops it. */
export async function startOtlpReceiver() {
  const spans = [];
  const bodies: Buffer[] = [];

  const http = createServer(async (request, response) => {
    if (request.url !== "/v1/traces") return response.writeHead(404).end();

    const body = await buffer(request);
    const isJson = request.headers["content-type"] === "application/json";
    const message = isJson ? JSON.parse(String(body)) : SERVICE.Export.requestDeserialize(body);
    bodies.push(body);
    spans.push(...spansOf(message, isJson ? "http/json" : "http/protobuf", request.headers));
    response.end();
  });
  await once(http.listen(0, "127.0.0.1"), "listening");

  const grpc = new Server();
  grpc.addService(SERVICE, {
    Export({ request, metadata }, respond) {
      spans.push(...spansOf(request, "grpc", metadata.getMap()));
      respond(null, {});
    },
  });
  const grpcPort = await promisify(grpc.bindAsync).call(
    grpc,
    "127.0.0.1:0",
    ServerCredentials.createInsecure(),
  );

  return {
    httpUrl: `http://127.0.0.1:${http.address().port}`,
    grpcUrl: `http://127.0.0.1:${grpcPort}`,
    spans,
    /** Every byte that came over HTTP, with the fields that aren't decoded. */
    text: () => Buffer.concat(bodies).toString(),
    stop() {
      http.close().closeAllConnections();
      grpc.forceShutdown();
    },
  };
}

function spansOf({ resourceSpans }, protocol, headers) {
  return resourceSpans.flatMap(({ resource, scopeSpans }) =>
    scopeSpans
      .flatMap(({ spans }) => spans)
      .map(({ name, traceId, spanId, parentSpanId, attributes, status }) => ({
        name,
        // JSON has them in hex already.
        traceId: traceId.toString("hex"),
        spanId: spanId.toString("hex"),
        parentId: parentSpanId?.toString("hex"),
        failed: status?.code === STATUS_ERROR,
        attributes: recordOf(attributes),
        resource: recordOf(resource.attributes),
        protocol,
        headers,
      })),
  );
}

function recordOf(attributes) {
  const plain = (value) => value.stringValue ?? value.intValue ?? value.arrayValue.values.map(plain);
  return Object.fromEntries(attributes.map(({ key, value }) => [key, plain(value)]));
}
