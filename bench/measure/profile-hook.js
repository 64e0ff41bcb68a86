// Preloaded into a process, so that a profile covers steady play and none of the set-up.
// One SIGUSR2 starts V8's profiler, and the next writes BENCH_PROFILE_FILE.
import { writeFileSync } from "node:fs";
import { Session } from "node:inspector";

const session = new Session();
session.connect();
session.post("Profiler.enable");

let isProfiling = false;
process.on("SIGUSR2", () => {
  if (isProfiling) save();
  else session.post("Profiler.start");
  isProfiling = !isProfiling;
});

function save() {
  session.post("Profiler.stop", (error, result) => {
    if (error) throw error;
    writeFileSync(String(process.env.BENCH_PROFILE_FILE), JSON.stringify(result.profile));
  });
}
