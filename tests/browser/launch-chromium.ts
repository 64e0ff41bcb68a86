import { chromium } from "playwright-core";
import { needProgram } from "../stack/index.js";

// The headless shell has no windows of its own to draw, and so takes much less CPU.
export const chromiumPath = needProgram(
  "chromium-headless-shell",
  "chromium",
  "chromium-browser",
  "google-chrome",
  "chrome",
);

/** A name for this machine that, unlike localhost, makes a page an insecure context. */
export const PLAIN_HTTP_HOST = "ladders.test";

export function launchChromium() {
  return chromium.launch({
    executablePath: chromiumPath,
    args: [
      "--disable-gpu",
      "--disable-quic",
      // These save processes, and the optimising of scripts that run only once.
      "--disable-site-isolation-trials",
      "--in-process-gpu",
      "--js-flags=--max-opt=1 --single-threaded-gc",
      "--no-proxy-server",
      `--host-resolver-rules=MAP ${PLAIN_HTTP_HOST} 127.0.0.1`,
    ],
  });
}
