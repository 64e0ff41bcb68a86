import { pipeline } from "node:stream/promises";
import type * as grpc from "@grpc/grpc-js";
import { DESCRIPTOR_SET_BASE64 } from "@ladders/contracts/descriptor-set";
import { ServerReflection, ServerReflectionService } from "nice-grpc-server-reflection";

type Answer = (requests: AsyncIterable<unknown>) => AsyncIterable<unknown>;

const VERSIONS = ["v1", "v1alpha"];

/** Serves reflection from buf's descriptor set, which keeps the protos' comments for `grpcurl describe`. */
export function addReflection(server: grpc.Server, serviceNames: readonly string[]): void {
  const names = [...serviceNames, "grpc.health.v1.Health"];
  let answer: Answer | undefined;

  const serverReflectionInfo = (call: grpc.ServerDuplexStream<unknown, unknown>) => {
    // Parsing the descriptors would slow every start, and most servers are never asked.
    answer ??= ServerReflection(Buffer.from(DESCRIPTOR_SET_BASE64, "base64"), names)
      .serverReflectionInfo as Answer;

    const requests = call.iterator({ destroyOnReturn: false });
    pipeline(answer(requests), call).catch(() => call.destroy());
  };

  // Both versions have the same messages, and older tools know only the second.
  for (const version of VERSIONS) {
    const path = `/grpc.reflection.${version}.ServerReflection/ServerReflectionInfo`;
    server.addService(
      { serverReflectionInfo: { ...ServerReflectionService.serverReflectionInfo, path } },
      { serverReflectionInfo },
    );
  }
}
