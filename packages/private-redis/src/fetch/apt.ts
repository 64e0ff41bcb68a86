import { existsSync, mkdirSync, readdirSync, symlinkSync, writeFileSync } from "node:fs";
import { join } from "node:path";
import { runProgram } from "../run-program.js";
import type { Source } from "./source.js";

// The system's hooks would act on the system's own lists and cache.
const WITHOUT_HOOKS = ["Pre-Invoke", "Post-Invoke", "Post-Invoke-Success"]
  .map((hook) => `#clear APT::Update::${hook};\n`)
  .join("");

/** The distribution's own signed packages, unpacked rather than installed. */
export const APT: Source = {
  program: "apt-get",

  async fetch(folder, scratch, options) {
    const archives = join(scratch, "archives");
    const config = join(scratch, "apt.conf");
    for (const made of [archives, join(scratch, "lists")])
      mkdirSync(join(made, "partial"), { recursive: true });
    writeFileSync(config, WITHOUT_HOOKS);

    const settings = [
      `Dir::State::Lists=${join(scratch, "lists")}`,
      `Dir::State::extended_states=${join(scratch, "extended_states")}`,
      `Dir::Cache=${scratch}`,
      `Dir::Log=${scratch}`,
      "Debug::NoLocking=true",
      "Acquire::Languages=none",
    ].flatMap((setting) => ["-o", setting]);
    const aptGet = (...args: string[]) =>
      runProgram("apt-get", ["-qq", "-c", config, ...settings, ...args], options);

    await aptGet("update");
    // This downloads redis-tools and exactly those of its dependencies that the system lacks.
    await aptGet("install", "--download-only", "--reinstall", "--no-install-recommends", "redis-tools");
    for (const name of readdirSync(archives).filter((each) => each.endsWith(".deb"))) {
      await runProgram("dpkg-deb", ["--extract", join(archives, name), folder], options);
    }

    // Debian ships one program, which is the server when it is called by that name.
    const server = join(folder, "usr/bin/redis-server");
    symlinkSync("redis-check-rdb", server);
    return { server, libraries: [join(folder, "usr/lib"), join(folder, "lib")].flatMap(architectureFolders) };
  },
};

function architectureFolders(parent: string): string[] {
  const names = existsSync(parent) ? readdirSync(parent) : [];
  return names.filter((name) => name.includes("-linux-")).map((name) => join(parent, name));
}
