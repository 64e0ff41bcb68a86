import { type GrpcServer, type Logger, type RedisLink, repeat } from "@ladders/service-kit";
import { UnknownFormatError } from "./ledger/layout.js";
import { readTogether } from "./ledger/read-together.js";

const CHECK_INTERVAL_MS = 500;

/** Reports SERVING while the ledger can be read. `ready` resolves the first time it can. */
export function watchHealth(
  server: GrpcServer,
  redis: RedisLink,
  log: Logger,
): { ready: Promise<void>; stop(): Promise<void> } {
  let onReady = () => {};
  const ready = new Promise<void>((resolve) => {
    onReady = resolve;
  });

  let formatReported = false;
  async function check(): Promise<void> {
    try {
      await readTogether(redis, []);
      server.setServing(true);
      onReady();
    } catch (error) {
      server.setServing(false);
      if (error instanceof UnknownFormatError && !formatReported) log.error(error.message);
      formatReported = error instanceof UnknownFormatError;
    }
  }

  redis.client.on("ready", check);
  const stopRepeating = repeat(CHECK_INTERVAL_MS, check);

  return {
    ready,
    stop() {
      redis.client.off("ready", check);
      return stopRepeating();
    },
  };
}
