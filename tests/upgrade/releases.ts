import { join } from "node:path";
import { buildRelease, releaseFolder, VERSIONS } from "../../scripts/releases.js";

/** vitest's global set-up. */
export function setup() {
  for (const version of VERSIONS) buildRelease(version);
}

/** For `describe.each`: each release's folder, its `ladders` command and its clients. */
export function loadReleases() {
  return Promise.all(
    VERSIONS.map(async (version) => {
      const folder = releaseFolder(version);
      const client = await import(join(folder, "dist/lib/client.js"));
      const webClient = await import(join(folder, "dist/lib/client-web.js"));
      return { version, folder, program: join(folder, "dist/ladders.js"), client, webClient };
    }),
  );
}
