// The script of another site's page: the gateway as other people's clients use it, and ours.
import { createFileRegistry, fromBinary } from "@bufbuild/protobuf";
import { base64Decode } from "@bufbuild/protobuf/wire";
import { FileDescriptorSetSchema } from "@bufbuild/protobuf/wkt";
import { createClient } from "@connectrpc/connect";
import { createConnectTransport, createGrpcWebTransport } from "@connectrpc/connect-web";
import { connectWeb, playEagerly, proto } from "@ladders/client/web";
import { DESCRIPTOR_SET_BASE64 } from "@ladders/contracts/descriptor-set";
import { GrpcWebClientBase, MethodDescriptor } from "grpc-web";

const SERVICE = "ladders.game.v1.GameService";
const TRACE = { traceparent: "00-0af7651916cd43dd8448eb211c80319c-b7ad6b7169203331-01" };
const registry = createFileRegistry(fromBinary(FileDescriptorSetSchema, base64Decode(DESCRIPTOR_SET_BASE64)));

function connectClient(transport) {
  const client = createClient(registry.getService(SERVICE), transport);
  return {
    call: (method, request, headers) => client[method](request, { headers, timeoutMs: 60_000 }),
    async watch(request, onBatch) {
      for await (const batch of client.watchGame(request)) onBatch(batch);
    },
    reasonOf: (error) => error.findDetails(registry.getMessage("google.rpc.ErrorInfo"))[0].reason,
  };
}

/** What protoc-gen-grpc-web would generate, on our own messages. */
function officialClient(url) {
  const client = new GrpcWebClientBase({ format: "text" });

  function args(method, request, headers, kind) {
    const { name, requestType, responseType } = proto.GameServiceDefinition.methods[method];
    const encode = (message) => requestType.encode(requestType.create(message)).finish();
    const descriptor = new MethodDescriptor(name, kind, Object, Object, encode, (bytes) =>
      responseType.decode(bytes),
    );
    return [`${url}/${SERVICE}/${name}`, request, headers, descriptor];
  }

  return {
    call: (method, request, headers) => client.unaryCall(...args(method, request, headers, "unary")),
    watch: (request, onBatch) =>
      new Promise((resolve, reject) => {
        const stream = client.serverStreaming(...args("watchGame", request, {}, "server_streaming"));
        stream.on("data", onBatch).on("error", reject).on("end", resolve);
      }),
    reasonOf: (error) => error.message.split(":")[0],
  };
}

const CLIENTS = {
  "grpc-web": officialClient,
  "Connect in JSON": (baseUrl) => connectClient(createConnectTransport({ baseUrl, useHttpGet: true })),
  "Connect in binary": (baseUrl) =>
    connectClient(createConnectTransport({ baseUrl, useHttpGet: true, useBinaryFormat: true })),
  "connect-web's gRPC-Web": (baseUrl) => connectClient(createGrpcWebTransport({ baseUrl })),
  "connect-web's gRPC-Web in JSON": (baseUrl) =>
    connectClient(createGrpcWebTransport({ baseUrl, useBinaryFormat: false })),
};

/** Makes a player's winning move while it watches, and tells what it saw. */
async function win({ clientName, url, gameId, token }) {
  const { call, watch, reasonOf } = CLIENTS[clientName](url);
  const headers = { authorization: `Bearer ${token}`, ...TRACE };

  const seen = [];
  const firstBatch = Promise.withResolvers();
  const watching = watch({ gameId }, ({ events }) => {
    seen.push(...events.map(({ event }) => event.$case ?? event.case));
    firstBatch.resolve();
  });
  // The game can't end before this, so a client that got its events only at the end would wait for ever.
  await Promise.race([firstBatch.promise, watching]);
  const { move } = await call("roll", { gameId }, headers);
  await watching;

  return {
    toCell: move.toCell,
    lastEvent: seen.at(-1),
    name: (await call("getGame", { gameId }, headers)).game.seats[1].name,
    refusals: [
      await call("roll", { gameId }, headers).catch(reasonOf),
      await watch({ gameId: "none" }, () => {}).catch(reasonOf),
    ],
  };
}

/** What our own client says to a call, and to a socket. */
async function tryOurClient({ url, game, token }) {
  const client = connectWeb(url, { token });
  const told = (promise) => promise.then(() => "OK", String);

  const call = await told(client.game.getServerInfo({}, { retry: false }));
  return game ? [call, await told(playEagerly(client, game))] : [call];
}

Object.assign(globalThis, { win, tryOurClient });
