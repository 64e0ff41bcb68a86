import { randomInt } from "node:crypto";
import { once } from "node:events";
import { createServer, type Server } from "node:net";

// Below the range from which the OS takes ports for outgoing connections.
const FIRST_PORT = 10_000;
const END_PORT = 32_760;
const BLOCK_SIZE = 10;
const MAX_ATTEMPTS = 100;

export interface PortBlock {
  /** The first of nine free ports in a row. */
  readonly base: number;
  release(): void;
}

/**
 * Ports that stay free while a process restarts. Listening on a block's tenth port is what reserves it, so test runs
 * in parallel never share a block, and one that is killed leaves no reservation behind.
 */
export async function reservePorts(): Promise<PortBlock> {
  for (let attempt = 0; attempt < MAX_ATTEMPTS; attempt++) {
    const base = FIRST_PORT + BLOCK_SIZE * randomInt((END_PORT - FIRST_PORT) / BLOCK_SIZE);
    const marker = await listen(base + BLOCK_SIZE - 1);
    if (marker && (await areFree(base))) return { base, release: () => marker.close() };
    marker?.close();
  }
  throw new Error(`found no free ports from ${FIRST_PORT} to ${END_PORT}`);
}

async function areFree(base: number): Promise<boolean> {
  const ports = Array.from({ length: BLOCK_SIZE - 1 }, (_, offset) => base + offset);
  const servers = await Promise.all(ports.map(listen));
  await Promise.all(servers.map((server) => server && once(server.close(), "close")));
  return servers.every(Boolean);
}

function listen(port: number): Promise<Server | undefined> {
  const server = createServer().listen(port, "127.0.0.1").unref();
  return once(server, "listening").then(
    () => server,
    () => undefined,
  );
}
