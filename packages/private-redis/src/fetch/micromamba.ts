import { join } from "node:path";
import { runProgram } from "../run-program.js";
import { MIN_REDIS_MAJOR } from "../version-fault.js";
import type { Source } from "./source.js";

export const MICROMAMBA: Source = {
  program: "micromamba",

  async fetch(folder, scratch, options) {
    const prefix = join(folder, "environment");
    const places = ["--root-prefix", scratch, "--prefix", prefix, "--always-copy"];
    const wanted = ["--override-channels", "--channel", "conda-forge", `redis-server>=${MIN_REDIS_MAJOR}`];

    await runProgram("micromamba", ["create", "--yes", "--quiet", ...places, ...wanted], options);
    return { server: join(prefix, "bin/redis-server"), libraries: [] };
  },
};
