import { type Command, CommanderError } from "commander";
import { printable } from "./printable.js";

const FAILURE = 1;
const BAD_USAGE = 2;

// Errors are told apart by name, since importing their classes would load the server's code for every command.
const USAGE_ERRORS = new Set(["UsageError", "RuleError", "SettingsError"]);
const USAGE_REASONS = new Set<unknown>(["INVALID_REQUEST", "INVALID_BOARD", "UNWINNABLE_BOARD"]);
const BUGS = [TypeError, RangeError, ReferenceError];

/** Runs the command line and sets the exit code. Only a bug gets a stack trace. */
export async function runProgram(program: Command): Promise<void> {
  process.stdout.on("error", (error: NodeJS.ErrnoException) => {
    // `ladders ... | head` has read all that it wants.
    if (error.code === "EPIPE") process.exit(0);
    throw error;
  });

  try {
    await program.parseAsync();
  } catch (error) {
    process.exitCode = report(error);
  }
}

function report(error: unknown): number {
  if (error instanceof CommanderError) return error.exitCode === 0 ? 0 : BAD_USAGE;
  if (!(error instanceof Error) || BUGS.some((bug) => error instanceof bug)) throw error;

  process.stderr.write(`ladders: ${error.message.split("\n").map(printable).join("\n")}\n`);
  const isUsage = USAGE_ERRORS.has(error.name) || ("reason" in error && USAGE_REASONS.has(error.reason));
  return isUsage ? BAD_USAGE : FAILURE;
}
