import { type ChildProcessWithoutNullStreams, spawn } from "node:child_process";
import { once } from "node:events";
import { tmpdir } from "node:os";
import { join } from "node:path";
import { fileURLToPath } from "node:url";

export const PROGRAM = fileURLToPath(new URL("../../dist/ladders.js", import.meta.url));

const CODE_CACHE = fileURLToPath(new URL("./code-cache.cjs", import.meta.url));

export type Environment = Record<string, string | undefined>;

export interface RunOptions {
  readonly env?: Environment;
  readonly cwd?: string;
  /** All of stdin. Without it, stdin stays open. */
  readonly input?: string;
  /** Gives the process a process group of its own, as a shell does. */
  readonly detached?: boolean;
  /** The path of an installed `ladders`. Default: this checkout's. */
  readonly program?: string;
}

export interface Outcome {
  readonly code: number | null;
  readonly signal: NodeJS.Signals | null;
  readonly stdout: string;
  readonly stderr: string;
}

const running = new Set<ChildProcessWithoutNullStreams>();
process.on("exit", () => {
  for (const child of running) child.kill("SIGKILL");
});

/** Runs the built `ladders` command to its end. */
export function runLadders(args: readonly string[], options: RunOptions = {}): Promise<Outcome> {
  return new LaddersProcess(args, { input: "", ...options }).ended;
}

/** The built `ladders` command, running, with none of the developer's own settings or data. */
export class LaddersProcess {
  readonly child: ChildProcessWithoutNullStreams;
  readonly ended: Promise<Outcome>;
  stdout = "";
  stderr = "";

  constructor(args: readonly string[], { env, cwd, input, detached, program = PROGRAM }: RunOptions = {}) {
    // Installed packages and earlier releases start just as they do for users.
    const nodeFlags = program === PROGRAM ? ["--require", CODE_CACHE] : [];
    this.child = spawn(process.execPath, [...nodeFlags, program, ...args], {
      // Reading extra authorities can take longer than the rest of a start, and no test dials out.
      env: { ...neutralEnv(), NODE_EXTRA_CA_CERTS: undefined, ...env },
      cwd,
      detached,
    });
    running.add(this.child);

    this.child.stdout.setEncoding("utf8").on("data", (text) => {
      this.stdout += text;
    });
    this.child.stderr.setEncoding("utf8").on("data", (text) => {
      this.stderr += text;
    });
    // A command may end without reading its input.
    this.child.stdin.on("error", () => {});
    if (input !== undefined) this.child.stdin.end(input);

    this.ended = once(this.child, "close").then(([code, signal]) => {
      running.delete(this.child);
      return { code, signal, stdout: this.stdout, stderr: this.stderr };
    });
  }

  /** Waits until stdout matches, and fails if the process ends first. */
  async printed(pattern: RegExp): Promise<RegExpExecArray> {
    for (;;) {
      const match = pattern.exec(this.stdout);
      if (match) return match;
      if (!running.has(this.child))
        throw new Error(`ladders ended without printing ${pattern}:\n${this.stderr}`);
      await Promise.race([once(this.child.stdout, "data"), this.ended]);
    }
  }

  /** Sends a signal, and waits for the end. */
  stop(signal: NodeJS.Signals = "SIGTERM"): Promise<Outcome> {
    this.child.kill(signal);
    this.child.kill("SIGCONT");
    return this.ended;
  }
}

/** This process's environment, less whatever would change how Ladders behaves. */
export function neutralEnv(): Environment {
  const inherited = Object.entries(process.env).filter(
    ([name]) => !/^(LADDERS_|OTEL_|FORCE_COLOR$|NO_COLOR$)/.test(name),
  );
  const home = join(tmpdir(), `ladders-test-home-${process.getuid?.()}`);
  return { ...Object.fromEntries(inherited), XDG_DATA_HOME: home, XDG_CONFIG_HOME: home };
}
