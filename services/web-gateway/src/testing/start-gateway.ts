import { once } from "node:events";
import { request } from "node:http";
import { buffer } from "node:stream/consumers";
import * as grpc from "@grpc/grpc-js";
import { connectWeb } from "@ladders/client/web";
import { proto } from "@ladders/contracts";
import { onTestFinished } from "vitest";
import { startWebGateway } from "../index.js";

export const GET_GAME = "/ladders.game.v1.GameService/GetGame";
export const WATCH_GAME = "/ladders.game.v1.GameService/WatchGame";
export const GRPC_WEB = { "content-type": "application/grpc-web+proto" };

export async function startGateway(env = {}, pageFolder = undefined) {
  const launch = { host: "127.0.0.1", port: 0, env: { LADDERS_LOG_LEVEL: "silent", ...env } };
  const gateway = await startWebGateway(launch, pageFolder);
  onTestFinished(() => gateway.stop());

  /** Sends a request exactly as given, which `fetch` wouldn't, and resolves at its headers. */
  async function open(path, { method = "GET", headers = {}, body = undefined } = {}) {
    const sent = request(`http://${gateway.address}`, { path, method, headers, agent: false }).end(body);
    const [response] = await once(sent, "response");
    return response;
  }

  async function send(path, options = {}) {
    const response = await open(path, options);
    return { status: response.statusCode, headers: response.headers, body: await buffer(response) };
  }

  return { ...gateway, open, send, client: connectWeb(`http://${gateway.address}`) };
}

/** A gRPC server with every method of the three services. It hands each call, as raw bytes, to `handle`. */
export async function startUpstream(handle) {
  const server = new grpc.Server();
  const calls = [];
  const unchanged = (bytes) => Buffer.from(bytes);

  for (const service of [
    proto.BoardServiceDefinition,
    proto.GameServiceDefinition,
    proto.PrizeServiceDefinition,
  ]) {
    for (const { name } of Object.values(service.methods)) {
      const record = (call) => {
        calls.push(call);
        handle(call);
      };
      server.register(`/${service.fullName}/${name}`, record, unchanged, unchanged, "serverStream");
    }
  }

  const port = await new Promise((resolve) =>
    server.bindAsync("127.0.0.1:0", grpc.ServerCredentials.createInsecure(), (_, bound) => resolve(bound)),
  );
  onTestFinished(() => server.forceShutdown());
  return { address: `127.0.0.1:${port}`, calls, stop: () => server.forceShutdown() };
}

/** A gateway whose three services are one upstream. */
export async function startPair(handle, env = {}) {
  const upstream = await startUpstream(handle);
  const gateway = await startGateway({
    LADDERS_BOARD_ADDRESS: upstream.address,
    LADDERS_GAME_ADDRESS: upstream.address,
    LADDERS_PRIZE_ADDRESS: upstream.address,
    ...env,
  });
  return { upstream, gateway };
}

export function echo(call) {
  call.write(call.request);
  call.end();
}

/** The options of a gRPC-Web request with this message. */
export function post(message = Buffer.alloc(0), headers = {}) {
  const prefix = Buffer.alloc(5);
  prefix.writeUInt32BE(message.length, 1);
  return { method: "POST", headers: { ...GRPC_WEB, ...headers }, body: Buffer.concat([prefix, message]) };
}
