import { type LaddersClient, LaddersError } from "@ladders/client";
import { SERVICES } from "@ladders/contracts";
import { currentSpan, endCallSpan, startClientSpan } from "@ladders/service-kit";
import { Metadata, Status } from "nice-grpc-common";

type Method = (request: unknown, options?: object) => Promise<unknown>;

/** A client whose calls to board-service and prize-service continue the current trace. */
export function traceCalls(client: LaddersClient): LaddersClient {
  function traceService<Name extends "board" | "prize" | "campaign">(name: Name): LaddersClient[Name] {
    const { fullName, methods } = SERVICES[name].definition;
    const untraced = client[name] as unknown as Record<string, Method>;

    return Object.fromEntries(
      Object.entries(methods).map(([key, method]) => [
        key,
        traceMethod(`${fullName}/${method.name}`, untraced[key] as Method),
      ]),
    ) as unknown as LaddersClient[Name];
  }

  return {
    ...client,
    board: traceService("board"),
    prize: traceService("prize"),
    campaign: traceService("campaign"),
    withToken: (token) => traceCalls(client.withToken(token)),
  };
}

function traceMethod(name: string, send: Method): Method {
  return async (request, options) => {
    const parent = currentSpan();
    if (!parent) return send(request, options);

    const span = startClientSpan(parent, name);
    try {
      const response = await send(request, { ...options, metadata: Metadata(span.headers) });
      endCallSpan(span, Status.OK);
      return response;
    } catch (error) {
      endCallSpan(span, error instanceof LaddersError ? error.code : Status.UNKNOWN);
      throw error;
    }
  };
}
