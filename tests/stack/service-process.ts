import { PORT_OFFSETS, type ServiceName } from "../../packages/cli/src/serve/services.js";
import { type Environment, LaddersProcess, type Outcome } from "./ladders-process.js";
import type { PortBlock } from "./reserve-ports.js";

const METRICS_OFFSET = 4;
const SOCKET_OFFSET = 5;

/** One replica of one service: a `ladders serve NAME` that keeps its port when it is started again. */
export class ServiceProcess {
  readonly name: ServiceName;
  /** `host:port` */
  readonly address: string;
  readonly metricsUrl: string;
  /** Where a game-service serves WebSockets itself. */
  readonly socketUrl: string;
  /** The settings of the next start. */
  env: Environment = {};
  /** The `ladders` of the next start. Default: this checkout's. */
  program: string | undefined;
  readonly #ports: PortBlock;
  readonly #runs: LaddersProcess[] = [];

  constructor(name: ServiceName, ports: PortBlock) {
    this.name = name;
    this.address = `127.0.0.1:${ports.base + PORT_OFFSETS[name]}`;
    this.metricsUrl = `http://127.0.0.1:${ports.base + METRICS_OFFSET}/metrics`;
    this.socketUrl = `ws://127.0.0.1:${ports.base + SOCKET_OFFSET}/play`;
    this.#ports = ports;
  }

  get pid(): number | undefined {
    return this.#runs.at(-1)?.child.pid;
  }

  get isRunning(): boolean {
    const child = this.#runs.at(-1)?.child;
    return child?.exitCode === null && child.signalCode === null;
  }

  /** Starts the process, with any changes to its settings, and resolves once it is ready. */
  async start(changes: Environment = {}): Promise<void> {
    const { base } = this.#ports;
    this.env = {
      LADDERS_METRICS_PORT: String(base + METRICS_OFFSET),
      LADDERS_SOCKET_PORT: String(base + SOCKET_OFFSET),
      ...this.env,
      ...changes,
    };

    const run = new LaddersProcess(["serve", this.name, "--port-base", String(base), "--json"], {
      env: this.env,
      program: this.program,
    });
    this.#runs.push(run);
    await run.printed(/\n/);
  }

  /** Sends a signal without waiting, such as SIGSTOP or SIGCONT. */
  signal(signal: NodeJS.Signals): void {
    this.#runs.at(-1)?.child.kill(signal);
  }

  async stop(signal: NodeJS.Signals = "SIGTERM"): Promise<Outcome | undefined> {
    return this.#runs.at(-1)?.stop(signal);
  }

  async restart(signal: NodeJS.Signals = "SIGTERM", changes: Environment = {}): Promise<void> {
    await this.stop(signal);
    await this.start(changes);
  }

  /** All that every run so far has written to stderr. */
  logText(): string {
    return this.#runs.map((run) => run.stderr).join("");
  }

  /** The whole JSON lines of `logText`. */
  logs(): Record<string, unknown>[] {
    return (this.logText().match(/^\{.*\}$/gm) ?? []).map((line) => JSON.parse(line));
  }

  async dispose(): Promise<void> {
    await this.stop("SIGKILL");
    this.#ports.release();
  }
}
