import { once } from "node:events";
import { setImmediate as nextTick } from "node:timers/promises";
import { expect, it, onTestFinished, vi } from "vitest";
import { WebSocket } from "ws";
import { RpcError, toStatus } from "../grpc/rpc-error.js";
import { startHttpServer } from "../http/http-server.js";
import { acceptSockets } from "./sockets.js";

/** Both ends of a socket. Time stands still for the server's timers. */
async function openSocket(peerOptions = {}) {
  vi.useFakeTimers({ toFake: ["setInterval", "clearInterval", "setTimeout", "clearTimeout"] });
  onTestFinished(vi.useRealTimers);

  const streams = [];
  const sockets = acceptSockets({
    allowedOrigins: [],
    maxMessageBytes: 1024,
    decode: (bytes) => bytes,
    onSocket: (stream) => streams.push(stream),
  });
  const server = await startHttpServer({ host: "127.0.0.1", port: 0 }, { sockets }, () => {});
  const peer = new WebSocket(`ws://${server.address}/play`, "ladders.v1", peerOptions);
  onTestFinished(() => {
    peer.terminate();
    return server.stop();
  });

  await once(peer, "open");
  return { server, stream: streams[0], peer };
}

it("what a peer hasn't read counts as backlog, and all of it comes before the error", async () => {
  const { stream, peer } = await openSocket();
  const heard = [];
  peer.on("message", (bytes) => heard.push(bytes.readUInt32LE())).pause();

  const sent = [];
  while (stream.backlogBytes === 0 && sent.length < 1000) {
    const message = Buffer.alloc(65_536);
    message.writeUInt32LE(sent.length);
    sent.push(sent.length);
    stream.send(message);
    await nextTick();
  }
  expect(stream.backlogBytes).toBeGreaterThan(0);

  stream.end(toStatus(new RpcError("READER_TOO_SLOW", "read"), ""));
  peer.resume();
  expect((await once(peer, "close")).map(String)).toEqual(["4008", "READER_TOO_SLOW: read"]);
  expect(heard).toEqual(sent);
});

it("a peer is pinged every 30 s, and dropped once it hasn't answered", async () => {
  const { stream, peer } = await openSocket({ autoPong: false });

  vi.advanceTimersByTime(30_000);
  await once(peer, "ping");
  peer.pong();
  // The server has read the pong by the time that it answers this.
  peer.ping();
  await once(peer, "pong");
  vi.advanceTimersByTime(59_999);
  expect(stream.isOpen).toBe(true);

  vi.advanceTimersByTime(1);
  expect(stream.isOpen).toBe(false);
});

it("a peer that is suspended doesn't keep the server from stopping", async () => {
  const { server, peer } = await openSocket();
  peer.pause();

  const stopping = server.stop();
  vi.advanceTimersByTime(3000);

  await expect(stopping).resolves.toBeUndefined();
});
