import type { Command } from "commander";

const HELP = `
It takes free ports and a temporary Redis, so it can run beside a server. With LADDERS_REDIS_URL it uses
that Redis instead, and its prize goes into that ledger.

Example:
  ladders demo`;

export function addDemoCommand(program: Command): void {
  program
    .command("demo")
    .description("start the services, play one five-player game, and exit")
    .addHelpText("after", HELP)
    .action(async () => {
      const { demo } = await import("../demo/demo.js");
      await demo();
    });
}
