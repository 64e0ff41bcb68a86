import { spawn } from "node:child_process";
import { once } from "node:events";

const STOP_GRACE_MS = 10_000;

// Beside the program runs a watchdog that reads the parent's pipe. However the parent ends, the kernel closes the
// pipe, and the watchdog stops the program. The shell waits for both, so that neither lingers as a zombie.
const WATCHDOG_SCRIPT = `
exec 4<&0
"$@" 4<&- &
program=$!
{ read -r line <&4; kill "$program"; } 3<&- &
watchdog=$!
wait "$program"
{ kill "$watchdog"; wait; } 2>/dev/null
`;

interface Child {
  readonly exited: Promise<void>;
  stop(): Promise<void>;
}

/**
 * Runs a program that can't outlive this process. It gets a process group of its own, so that Ctrl-C doesn't
 * reach it while it is still needed.
 */
export function startChild(
  command: readonly string[],
  descriptors: { readonly output: number; readonly lock: number },
): Child {
  const child = spawn("/bin/sh", ["-c", WATCHDOG_SCRIPT, "ladders-watchdog", ...command], {
    detached: true,
    stdio: ["pipe", descriptors.output, descriptors.output, descriptors.lock],
  });
  const exited = once(child, "exit").then(() => {});

  return {
    exited,
    async stop() {
      const timer = setTimeout(() => child.pid && process.kill(-child.pid, "SIGKILL"), STOP_GRACE_MS);
      // A frozen program would sit on the watchdog's signal.
      if (child.pid && child.exitCode === null && child.signalCode === null)
        process.kill(-child.pid, "SIGCONT");
      child.stdin?.destroy();
      await exited.finally(() => clearTimeout(timer));
    },
  };
}
