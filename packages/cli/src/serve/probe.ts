// A container runs a probe every few seconds, so these use Node's own HTTP rather than load a gRPC library.

import { once } from "node:events";
import * as http from "node:http";
import * as http2 from "node:http2";
import * as https from "node:https";

const TIMEOUT_MS = 3000;

// A certificate names a service's public host rather than its loopback address, and a probe sends nothing secret.
const ANY_CERTIFICATE = { rejectUnauthorized: false };

// gRPC frames: a flag byte, a length of four bytes, and the message.
const EMPTY_REQUEST = Buffer.from("0000000000", "hex");
const SERVING_RESPONSE = Buffer.from("00000000020801", "hex");

/** Whether grpc.health.v1 says SERVING. Fails if there is no answer. */
export async function probeService(origin: string): Promise<boolean> {
  // The call fails with the same error.
  const session = http2.connect(origin, ANY_CERTIFICATE).on("error", () => {});
  const headers = {
    ":method": "POST",
    ":path": "/grpc.health.v1.Health/Check",
    "content-type": "application/grpc",
    te: "trailers",
  };

  try {
    const call = session.request(headers, { signal: AbortSignal.timeout(TIMEOUT_MS) }).end(EMPTY_REQUEST);
    const response = Buffer.concat(await call.toArray());
    if (response.length === 0) throw new Error(`${origin} didn't answer as a gRPC server`);
    return response.equals(SERVING_RESPONSE);
  } finally {
    session.destroy();
  }
}

/** Whether the gateway's /healthz says 200. Fails if there is no answer. */
export async function probeGateway(origin: string): Promise<boolean> {
  const { get } = origin.startsWith("https:") ? https : http;
  const request = get(`${origin}/healthz`, { ...ANY_CERTIFICATE, signal: AbortSignal.timeout(TIMEOUT_MS) });

  const [response]: http.IncomingMessage[] = await once(request, "response");
  response?.destroy();
  return response?.statusCode === 200;
}
