import { createServer as createHttpServer } from "node:http";
import { createServer, ServerError, Status } from "nice-grpc";
import { onTestFinished } from "vitest";
import { connect, proto } from "../index.js";
import { connectWeb } from "../web.js";

export const unavailable = () =>
  new ServerError(Status.UNAVAILABLE, "UNAVAILABLE: Redis can't be reached; retry");

/** A real gRPC server whose answers the test scripts. */
export async function serve(handlers) {
  const server = createServer();
  const methods = Object.entries(proto.GameServiceDefinition.methods).filter(([name]) => name in handlers);
  server.add({ ...proto.GameServiceDefinition, methods: Object.fromEntries(methods) }, handlers);

  const address = `127.0.0.1:${await server.listen("127.0.0.1:0")}`;
  onTestFinished(() => server.forceShutdown());
  return address;
}

export async function clientOf(handlers) {
  const client = connect({ game: await serve(handlers) });
  onTestFinished(client.close);
  return client;
}

/** A gRPC-Web client of a real HTTP server whose answers the test scripts. */
export async function webClientOf(answer) {
  const server = createHttpServer(answer);
  await new Promise((resolve) => server.listen(0, "127.0.0.1", resolve));
  onTestFinished(() => server.close().closeAllConnections());
  return connectWeb(`http://127.0.0.1:${server.address().port}`);
}
