import { createInterface, type Interface } from "node:readline";
import type { Readable, Writable } from "node:stream";
import { cleanLine, InputError, type Line } from "@ladders/board-input";
import { printable } from "../text.js";
import { UsageError } from "../usage-error.js";

/** Questions to a person at a terminal. */
export class Prompter {
  readonly #output: Writable;
  readonly #reader: Interface;
  readonly #lines: AsyncIterator<string>;

  constructor(input: Readable, output: Writable) {
    this.#output = output;
    // The terminal's own line editing and Ctrl-C stay in charge.
    this.#reader = createInterface({ input, terminal: false });
    this.#lines = this.#reader[Symbol.asyncIterator]();
  }

  say(text: string): void {
    this.#output.write(text);
  }

  /**
   * Waits for an answer that `read` accepts. What it refuses is explained, and the question is put again.
   * The caller puts it the first time, since one question may take many answers.
   */
  async answer<Answer>(question: string, place: string, read: (line: Line) => Answer): Promise<Answer> {
    for (;;) {
      const { done, value } = await this.#lines.next();
      if (done) {
        this.say("\n");
        throw new UsageError("the input ended before the game was set up");
      }

      try {
        const line = cleanLine(value, place);
        if (line) return read(line);

        // A question that is answered on its own line has scrolled away.
        if (!question.endsWith("\n")) this.say(question);
      } catch (error) {
        this.explain(error);
        this.say(question);
      }
    }
  }

  async waitForEnter(request: string): Promise<void> {
    this.say(request);
    if (!(await this.#lines.next()).done) return;

    this.say("\n");
    throw new UsageError("the input ended before the game did");
  }

  /** Shows what was wrong with an answer. Any other error is thrown on. */
  explain(error: unknown): void {
    if (!(error instanceof UsageError || error instanceof InputError)) throw error;
    for (const line of error.message.split("\n")) this.say(`${printable(line)}\n`);
  }

  close(): void {
    this.#reader.close();
  }
}
