// The Connect protocol (https://connectrpc.com/docs/protocol). @connectrpc's own server holds a stream's headers back
// until its first message, and has no way to give a bad request one of our reasons.
import type { IncomingMessage, ServerResponse } from "node:http";
import { status } from "@grpc/grpc-js";
import { RpcError } from "@ladders/service-kit";
import { frame, PREFIX_BYTES, readBody, unframe } from "./body.js";
import { encodingIn, inflate } from "./compression.js";
import { connectError, sendConnectError } from "./connect-error.js";
import type { Exchange } from "./exchange.js";

const END_OF_STREAM = 0x02;
const NEWLINE = Buffer.from("\n");
const GET_PARAMETERS = ["message", "encoding", "base64", "compression", "connect"];

/** A plain body each way. The HTTP status tells the outcome, so nothing is sent before that is known. */
export function connectUnary(request: IncomingMessage, response: ServerResponse, isJson: boolean): Exchange {
  let answer: Buffer = Buffer.alloc(0);

  return {
    isJson,
    ...plainRequest(request),
    start() {},
    write(message) {
      answer = isJson ? Buffer.concat([message, NEWLINE]) : message;
      return true;
    },
    end(outcome) {
      if (outcome.code !== status.OK) return sendConnectError(response, outcome);
      response.setHeader("content-type", isJson ? "application/json" : "application/proto").end(answer);
    },
  };
}

/** Frames each way. The HTTP status is always 200, and the last frame tells the outcome. */
export function connectStream(request: IncomingMessage, response: ServerResponse, isJson: boolean): Exchange {
  response.setHeader("content-type", `application/connect+${isJson ? "json" : "proto"}`);

  const encoding = encodingIn(request, "connect-content-encoding");

  return {
    isJson,
    encoding,
    async read(maxMessageBytes) {
      const body = await readBody(request, maxMessageBytes, PREFIX_BYTES + maxMessageBytes);
      return unframe(body, encoding, maxMessageBytes);
    },
    start: () => response.flushHeaders(),
    write: (message) => response.write(frame(message)),
    end(outcome) {
      const ending = outcome.code === status.OK ? {} : { error: connectError(outcome) };
      response.end(frame(Buffer.from(JSON.stringify(ending)), END_OF_STREAM));
    },
  };
}

/** Our own addition, since a shell can't read frames: a stream that is asked for as a unary call is, a message a line. */
export function jsonLines(request: IncomingMessage, response: ServerResponse): Exchange {
  response.setHeader("content-type", "application/x-ndjson");

  return {
    isJson: true,
    ...plainRequest(request),
    start: () => response.flushHeaders(),
    write: (message) => response.write(Buffer.concat([message, NEWLINE])),
    end(outcome) {
      if (outcome.code === status.OK) response.end();
      else if (response.headersSent) response.end(`${JSON.stringify({ error: connectError(outcome) })}\n`);
      else sendConnectError(response, outcome);
    },
  };
}

export function queryOf({ url = "" }: IncomingMessage): URLSearchParams {
  return new URLSearchParams(/\?.*/.exec(url)?.[0]);
}

/** A request with no frames has its message in its body, or in a GET's parameter. */
function plainRequest(request: IncomingMessage): Pick<Exchange, "encoding" | "read"> {
  const query = queryOf(request);
  const encoding = query.get("compression") ?? encodingIn(request, "content-encoding");

  return {
    encoding,
    async read(maxMessageBytes) {
      const body = await readBody(request, maxMessageBytes);
      return inflate(messageIn(body, query), encoding, maxMessageBytes);
    },
  };
}

function messageIn(body: Buffer, query: URLSearchParams): Buffer {
  // Connect's clients may add parameters. From anybody else, one is a field in the wrong place.
  const stray = [...query.keys()].find((name) => !GET_PARAMETERS.includes(name));
  if (stray !== undefined && !query.has("connect")) {
    throw new RpcError(
      "INVALID_REQUEST",
      `the URL can't take "${stray}"; send the fields as JSON, in the body or in the parameter "message"`,
    );
  }

  const message = query.get("message");
  if (message === null) return body;
  if (body.length > 0)
    throw new RpcError("INVALID_REQUEST", 'send a body or the parameter "message", not both');
  return Buffer.from(message, query.get("base64") === "1" ? "base64url" : "utf8");
}
