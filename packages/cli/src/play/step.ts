// `play --step`: the game at the players' own pace.
import { styleText } from "node:util";
import { terminalBoard } from "../board/terminal-board.js";
import { printLines } from "../text.js";
import { type ConsoleGame, consoleThrows } from "./console-game.js";
import type { Prompter } from "./prompter.js";

const MARKS = "123456789ABCDEFGHIJKLMNOPQRSTUVWXYZ";

/** Waits for Enter before each throw, and shows the board after it. */
export async function playInSteps(game: ConsoleGame, prompter: Prompter): Promise<void> {
  const startCells = game.names.map(() => game.board.startCell);
  prompter.say(drawPieces(game, startCells));

  // A player who has pressed Enter must see the roll, even if the piece stays.
  for (const { name, isFirstOfMove, lines, cells } of consoleThrows({ ...game, showOvershoots: true })) {
    await prompter.waitForEnter(`${name}, press Enter to roll${isFirstOfMove ? "" : " again"} `);

    // The board goes first, so that a short window still shows what happened.
    prompter.say(drawPieces(game, cells));
    printLines(lines);
  }
}

function drawPieces({ board, names }: ConsoleGame, cells: readonly number[]): string {
  const pieces = cells.map((cell, seat) => ({ cell, mark: styleText("inverse", MARKS[seat] ?? "*") }));
  const legend = pieces.map(({ cell, mark }, seat) => `${mark} ${names[seat]} on ${cell}`);

  const lines = terminalBoard(board, { pieces, maxWidth: process.stderr.columns || undefined });
  return `${[...lines, legend.join("   ")].join("\n")}\n`;
}
