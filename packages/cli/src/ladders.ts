#!/usr/bin/env node
import { Command } from "commander";
import { addBoardCommand } from "./commands/board.js";
import { addHealthCommand } from "./commands/health.js";
import { addPlayCommand } from "./commands/play.js";
import { addServeCommand } from "./commands/serve.js";
import { addTokenCommand } from "./commands/token.js";
import { runProgram } from "./run-program.js";

declare const LADDERS_VERSION: string;

// Commands import their work only when they run, so that `play` and `board` load no server code.
const program = new Command("ladders")
  .description("Multiplayer Snakes and Ladders: the server, its clients and its tools.")
  .version(LADDERS_VERSION)
  .showHelpAfterError("Add --help to see the usage.")
  .exitOverride();

addServeCommand(program);
addPlayCommand(program);
addBoardCommand(program);
addHealthCommand(program);
addTokenCommand(program);

await runProgram(program);
