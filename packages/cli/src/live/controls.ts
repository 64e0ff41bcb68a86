import { createInterface, type Interface } from "node:readline";

const CTRL_C = "\u0003";
const CTRL_D = "\u0004";

interface ControlOptions {
  readonly onQuit: () => void;
  readonly onLeave?: () => void;
  readonly onAddBot?: () => void;
}

/** What the next Enter does, and what happens if none can come. */
interface Prompt {
  readonly onEnter: () => void;
  readonly onEndOfInput?: () => void;
}

/** Reads stdin: keys at a terminal, where an Enter out of turn is ignored, or else lines, which wait their turn. */
export class Controls {
  readonly #options: ControlOptions;
  readonly #lines: Interface | undefined;
  #prompt: Prompt | undefined;
  #waitingLines = 0;
  #hasEnded = false;

  constructor(options: ControlOptions) {
    this.#options = options;

    if (process.stdin.isTTY) {
      process.stdin.setRawMode(true).setEncoding("utf8").on("data", this.#onKeys);
      return;
    }

    this.#lines = createInterface({ input: process.stdin });
    this.#lines.on("line", () => {
      this.#waitingLines += 1;
      this.#serveLines();
    });
    this.#lines.on("close", () => {
      this.#hasEnded = true;
      this.#serveLines();
    });
  }

  /** Replaces the prompt before. */
  ask(prompt: Prompt | undefined): void {
    this.#prompt = prompt;
    this.#serveLines();
  }

  close(): void {
    this.#prompt = undefined;
    if (process.stdin.isTTY) process.stdin.setRawMode(false);
    process.stdin.destroy();
  }

  readonly #onKeys = (keys: string): void => {
    // An escape sequence, such as an arrow key's, may end in any letter.
    if (keys.startsWith("\u001b")) return;

    for (const key of keys) {
      if (key === "\r" || key === "\n") this.#takePrompt()?.onEnter();
      if (key === "q" || key === CTRL_C || key === CTRL_D) this.#options.onQuit();
      if (key === "L") this.#options.onLeave?.();
      if (key === "b") this.#options.onAddBot?.();
    }
  };

  #serveLines(): void {
    if (this.#prompt && this.#waitingLines > 0) {
      this.#waitingLines -= 1;
      this.#takePrompt()?.onEnter();
    }

    // The pause keeps `yes | ladders join` from spinning.
    if (this.#hasEnded) this.#takePrompt()?.onEndOfInput?.();
    else if (this.#waitingLines > 0) this.#lines?.pause();
    else this.#lines?.resume();
  }

  #takePrompt(): Prompt | undefined {
    const prompt = this.#prompt;
    this.#prompt = undefined;
    return prompt;
  }
}
