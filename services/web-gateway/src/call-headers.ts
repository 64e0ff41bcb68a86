import { randomUUID } from "node:crypto";
import type { IncomingMessage } from "node:http";
import type { BlockList } from "node:net";
import {
  callerAddress,
  currentSpan,
  GIVEN_REQUEST_ID_HEADER,
  REQUEST_ID,
  RpcError,
  SAME_PROCESS,
} from "@ladders/service-kit";

const PRINTABLE_ASCII = /^[ -~]*$/;

const MS_PER_UNIT: Record<string, number> = { H: 3_600_000, M: 60_000, S: 1000, m: 1, u: 1e-3, n: 1e-6 };
// grpc-js keeps a timeout in 32 bits, and may end a call at once if it overflows.
const MAX_TIMEOUT_MS = 24 * 86_400_000;

/** The caller's id for a call, or a new one if they gave none that the services would take. */
export function requestIdOf({ headers }: IncomingMessage): string {
  return REQUEST_ID.exec(String(headers["x-request-id"] ?? ""))?.[0] ?? newRequestId();
}

/** Node draws the bytes for many UUIDs at once, which makes them much cheaper than a few bytes for each call. */
function newRequestId(): string {
  const uuid = randomUUID();
  return uuid.slice(0, 8) + uuid.slice(-8);
}

/** When the caller's timeout runs out. Without one that can be read, never. */
export function deadlineOf({ headers }: IncomingMessage): number {
  const timeout = headers["grpc-timeout"] ?? `${headers["connect-timeout-ms"]}m`;
  const [, count, unit = ""] = /^(\d+)([HMSmun])$/.exec(String(timeout)) ?? [];
  const timeoutMs = Math.ceil(Number(count) * Number(MS_PER_UNIT[unit]));
  return timeoutMs <= MAX_TIMEOUT_MS ? Date.now() + timeoutMs : Number.POSITIVE_INFINITY;
}

/** All that a service is told about a call, beside its deadline. No other header passes. */
export function callHeaders(
  { headers, socket }: IncomingMessage,
  requestId: string,
  trustedProxies: BlockList | undefined,
): Record<string, string> {
  const { authorization } = headers;
  if (authorization !== undefined && !PRINTABLE_ASCII.test(authorization)) {
    throw new RpcError("TOKEN_INVALID", "the authorization header must be `Bearer <token>`");
  }

  const forwardedFor = String(headers["x-forwarded-for"] ?? "");
  const passed: Record<string, string> = {
    [SAME_PROCESS.header]: SAME_PROCESS.key,
    "x-forwarded-for": callerAddress(socket.remoteAddress ?? "", forwardedFor, trustedProxies),
  };
  passed[headers["x-request-id"] === requestId ? "x-request-id" : GIVEN_REQUEST_ID_HEADER] = requestId;
  if (authorization !== undefined) passed.authorization = authorization;
  return Object.assign(passed, currentSpan()?.headers);
}
