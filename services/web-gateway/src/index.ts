import { fileURLToPath } from "node:url";
import { ORIGIN_CHECK_PATH } from "@ladders/contracts";
import {
  createLogger,
  type Launch,
  type RunningService,
  sendText,
  startHttpServer,
  tracerOf,
} from "@ladders/service-kit";
import { CallProxy } from "./calls/call-proxy.js";
import { answerOriginCheck, answerPreflight, isFromOtherSite, refuseOrigin, setCorsHeaders } from "./cors.js";
import { loadPages, servePage } from "./page.js";
import { Services } from "./services.js";
import { readGatewaySettings } from "./settings.js";
import { passSocketsOn } from "./sockets/sockets.js";

const MAX_CONNECTIONS = 20_000;

// The build puts the pages beside the bundle.
const BUILT_PAGES = fileURLToPath(new URL("./", import.meta.url));

export async function startWebGateway(launch: Launch, pageFolder = BUILT_PAGES): Promise<RunningService> {
  const settings = readGatewaySettings(launch.env);
  const log = createLogger("web-gateway", settings.logLevel);
  const tracer = tracerOf("web-gateway");
  const services = new Services(settings, launch.localMethods ?? new Map(), log);
  const proxy = new CallProxy(services, settings, log, tracer);
  const sockets = passSocketsOn(services, settings, tracer);

  const pages = await loadPages(pageFolder, settings);
  if (pages.size === 0) log.warn({ pageFolder }, "there is no page to serve; `npm run build` makes it");

  const options = { tls: settings.tls, maxConnections: MAX_CONNECTIONS, sockets };
  const server = await startHttpServer(launch, options, (request, response) => {
    const [path = ""] = (request.url ?? "").split("?");
    const isAllowedOrigin = setCorsHeaders(request, response, settings.allowedOrigins);

    switch (request.method) {
      case "POST":
        return void proxy.forward(path, request, response);
      case "OPTIONS":
        return answerPreflight(response, isAllowedOrigin);
      case "GET":
      case "HEAD":
        if (path === "/healthz") return sendText(response, 200, "ok");
        if (path === ORIGIN_CHECK_PATH) return answerOriginCheck(response, isAllowedOrigin);
        if (!path.startsWith("/ladders.")) return servePage(pages, path, request, response);
        if (isFromOtherSite(request) && !isAllowedOrigin) return refuseOrigin(response);
        return void proxy.forward(path, request, response);
      default:
        response.setHeader("allow", "GET, HEAD, POST, OPTIONS");
        return sendText(response, 405, "Use GET for the page and POST for calls.");
    }
  });

  return {
    address: server.address,
    ready: Promise.resolve(),
    async stop() {
      proxy.stopTakingCalls();
      await server.stop();
      services.close();
    },
  };
}
