import { Command } from "commander";
import { misspeltSettings } from "./setting-names.js";
import { printable } from "./text.js";

// `ladders.ts` is bundled apart, and must test errors against this bundle's class.
export { CommanderError } from "commander";

interface CommandModule {
  /** Gives the command its arguments, options, help and action. */
  define(command: Command): void;
}

/** Each command's line in `ladders --help`, and its module. */
// biome-ignore format: a line for each command
export const COMMANDS: readonly [usage: string, summary: string, load: () => Promise<CommandModule>][] = [
  ["serve [options] [services...]", "run the named services, or all of them", () => import("./commands/serve.js")],
  ["demo", "start the services, play one five-player game, and exit", () => import("./commands/demo.js")],
  ["play [options] [files...]", "play the classic turn-by-turn game, with no server", () => import("./commands/play.js")],
  ["board", "generate, solve, analyse or draw a board, with no server", () => import("./commands/board/index.js")],
  ["join [options] [game]", "play on a server: in the given game, your live one, or a quick one", () => import("./commands/join.js")],
  ["watch [options] <game>", "follow a game to its end", () => import("./commands/watch.js")],
  ["games [options]", "list games, newest first", () => import("./commands/games.js")],
  ["wallet [options]", "show a balance and what made it; withdraw or correct", () => import("./commands/wallet/index.js")],
  ["rename [options] <new-name>", "change your name as a guest, and keep your wallet", () => import("./commands/rename.js")],
  ["leaderboard [options]", "rank players by the prize money they have won", () => import("./commands/leaderboard.js")],
  ["export [options] <game>", "print the record of a game that has ended, as JSON", () => import("./commands/export.js")],
  ["verify [options] <game-or-file>", "check a game's dice, moves, barrier and prizes", () => import("./commands/verify.js")],
  ["health [options] [services...]", "check whether services on this machine are serving", () => import("./commands/health.js")],
  ["token [options]", "mint a token for a player, a member of staff or a service", () => import("./commands/token.js")],
  ["admin [options]", "print a link that signs a member of staff in to the admin page", () => import("./commands/admin.js")],
  ["campaign", "forecast, create, change and report on campaigns", () => import("./commands/campaign/index.js")],
  ["history [options] <player>", "show a customer's grants, games, prizes and webhooks", () => import("./commands/history.js")],
  ["block [options] <id>", "refuse the tokens of a player or a member of staff", () => import("./commands/block.js")],
  ["unblock [options] <id>", "lift a block", () => import("./commands/unblock.js")],
  ["blocks [options]", "list who is blocked", () => import("./commands/blocks.js")],
  ["audit-log [options]", "list the changes that staff have made, newest first", () => import("./commands/audit-log.js")],
  ["audit [options]", "recompute the books, and list finished games that are unpaid", () => import("./commands/audit.js")],
  ["recover [options] [files...]", "put games and money right after a restore", () => import("./commands/recover.js")],
  ["ledger [options]", "print the ledger, oldest entry first", () => import("./commands/ledger.js")],
  ["cancel [options] [game]", "abandon a game that hasn't ended, with no winner", () => import("./commands/cancel.js")],
  ["resolve [options] <game>", "record that a failed settlement has been made good", () => import("./commands/resolve.js")],
  ["erase [options] <player>", "remove a player's name from the games and the ledger", () => import("./commands/erase.js")],
  ["webhooks [options]", "show undelivered ledger entries, and send entries again", () => import("./commands/webhooks.js")],
  ["load [options]", "play many games at once, and measure the server", () => import("./commands/load.js")],
];

/** Loads only the command that `args` name, so that `play`, `board` and `--help` load no server code. */
export async function createProgram(args: readonly string[]): Promise<Command> {
  const program = new Command("ladders")
    .description("Multiplayer Snakes and Ladders: the server, its clients and its tools.")
    .showHelpAfterError("Add --help to see the usage.")
    .hook("preAction", (_program, command) => warnOfSettings(command))
    .exitOverride();

  const names = COMMANDS.map(([usage]) => usage.split(" ")[0]);
  const chosen = args.find((arg) => names.includes(arg));

  for (const [index, [usage, summary, load]] of COMMANDS.entries()) {
    if (chosen && chosen === names[index])
      (await load()).define(program.command(chosen).description(summary));
    else program.command(usage).description(summary);
  }
  return program;
}

function warnOfSettings(command: Command): void {
  // A server's stderr is JSON lines, so it logs these itself.
  if (command.name() === "serve") return;

  for (const warning of misspeltSettings(process.env)) console.error(`ladders: ${printable(warning)}`);
}
