import type { Environment } from "@ladders/service-kit";
import { dataFolder } from "../data-folder.js";
import { printable } from "../printable.js";
import { quoteForShell } from "../quote-for-shell.js";
import type { LocalServices } from "./start-locally.js";

const FIRST_CALLS = [
  { service: "game", request: '{"name": "Ada"}', method: "ladders.game.v1.GameService/CreatePlayer" },
  { service: "board", request: "{}", method: "ladders.board.v1.BoardService/GenerateBoard" },
  { service: "prize", request: "{}", method: "ladders.prize.v1.PrizeService/GetPrizeTable" },
] as const;

/** What a person needs to know once the services are up. `given` is the settings before any were filled in. */
export function readyNotice(
  { addresses, env }: Pick<LocalServices, "addresses" | "env">,
  given: Environment,
): string {
  const keptIn = (name: string) => (env[name] && !given[name] ? `kept in ${dataFolder(env)}` : undefined);
  const rows = Object.entries({
    "play in a browser": addresses.web,
    "board-service": addresses.board,
    "game-service": addresses.game,
    "prize-service": addresses.prize,
    metrics: addresses.metrics,
    "private Redis": keptIn("LADDERS_REDIS_URL"),
    "token secret": keptIn("LADDERS_TOKEN_SECRET"),
  }).flatMap(([label, value]) => (value ? [`  ${label.padEnd(19)}${value}`] : []));

  const lines = ["Ladders is ready. Ctrl-C stops it.", "", ...rows, ...firstCall(addresses, env)];
  return lines.map(printable).join("\n");
}

function firstCall(addresses: LocalServices["addresses"], env: Environment): string[] {
  for (const { service, request, method } of FIRST_CALLS) {
    const address = addresses[service];
    if (!address) continue;

    const target = address.replace("https://", "");
    const trust = env.LADDERS_TLS_CA_FILE ? ["-cacert", env.LADDERS_TLS_CA_FILE] : [];
    const words = [
      "grpcurl",
      ...(target === address ? ["-plaintext"] : trust),
      "-d",
      request,
      target,
      method,
    ];
    return ["", "Try a call:", `  ${words.map(quoteForShell).join(" ")}`];
  }
  return [];
}
