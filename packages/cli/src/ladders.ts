#!/usr/bin/env node
import { CommanderError, createProgram } from "./program.js";
import { printable } from "./text.js";

declare const LADDERS_VERSION: string;

const FAILURE = 1;
const BAD_USAGE = 2;

// Errors are told apart by name, since importing their classes would load the server's code for every command.
const USAGE_ERRORS = new Set(["UsageError", "InputError", "RuleError", "SettingsError"]);
const USAGE_REASONS = new Set<unknown>(["INVALID_REQUEST", "INVALID_BOARD", "UNWINNABLE_BOARD"]);
const BUGS = [TypeError, RangeError, ReferenceError];

process.stdout.on("error", (error: NodeJS.ErrnoException) => {
  // `ladders ... | head` has read all that it wants.
  if (error.code === "EPIPE") process.exit(0);
  throw error;
});

const program = await createProgram(process.argv.slice(2));
try {
  await program.version(LADDERS_VERSION).parseAsync();
} catch (error) {
  process.exitCode = report(error);
}

/** Prints an error and gives its exit code. Only a bug gets a stack trace. */
function report(error: unknown): number {
  if (error instanceof CommanderError) return error.exitCode === 0 ? 0 : BAD_USAGE;
  if (!(error instanceof Error) || BUGS.some((bug) => error instanceof bug)) throw error;

  process.stderr.write(`ladders: ${error.message.split("\n").map(printable).join("\n")}\n`);
  const isUsage = USAGE_ERRORS.has(error.name) || ("reason" in error && USAGE_REASONS.has(error.reason));
  return isUsage ? BAD_USAGE : FAILURE;
}
