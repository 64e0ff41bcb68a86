#!/usr/bin/env node
import { Command } from "commander";
import { addAuditCommand } from "./commands/audit.js";
import { addBoardCommand } from "./commands/board.js";
import { addCancelCommand } from "./commands/cancel.js";
import { addDemoCommand } from "./commands/demo.js";
import { addExportCommand } from "./commands/export.js";
import { addGamesCommand } from "./commands/games.js";
import { addHealthCommand } from "./commands/health.js";
import { addJoinCommand } from "./commands/join.js";
import { addLeaderboardCommand } from "./commands/leaderboard.js";
import { addLedgerCommand } from "./commands/ledger.js";
import { addLoadCommand } from "./commands/load.js";
import { addPlayCommand } from "./commands/play.js";
import { addServeCommand } from "./commands/serve.js";
import { addTokenCommand } from "./commands/token.js";
import { addVerifyCommand } from "./commands/verify.js";
import { addWalletCommand } from "./commands/wallet.js";
import { addWatchCommand } from "./commands/watch.js";
import { runProgram } from "./run-program.js";

declare const LADDERS_VERSION: string;

// Commands import their work only when they run, so that `play` and `board` load no server code.
const program = new Command("ladders")
  .description("Multiplayer Snakes and Ladders: the server, its clients and its tools.")
  .version(LADDERS_VERSION)
  .showHelpAfterError("Add --help to see the usage.")
  .exitOverride();

addServeCommand(program);
addDemoCommand(program);
addPlayCommand(program);
addBoardCommand(program);
addJoinCommand(program);
addWatchCommand(program);
addGamesCommand(program);
addWalletCommand(program);
addLeaderboardCommand(program);
addExportCommand(program);
addVerifyCommand(program);
addHealthCommand(program);
addTokenCommand(program);
addAuditCommand(program);
addLedgerCommand(program);
addCancelCommand(program);
addLoadCommand(program);

await runProgram(program);
