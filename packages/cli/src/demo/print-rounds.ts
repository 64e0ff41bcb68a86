import { setTimeout as sleep } from "node:timers/promises";
import { styleText } from "node:util";
import { followGame, type LaddersClient, type proto } from "@ladders/client";
import { describeEvent } from "../live/describe.js";
import { isLobby, seatsIn } from "../live/game-state.js";
import { LAST_MOVE_OF_SILENT_PLAYER, NAMES } from "./scenario.js";

const COLUMN_WIDTH = 14;

// The game takes a fraction of a second, so at a terminal its first rounds are printed at a reader's pace.
const ROUND_PAUSE_MS = 150;
const PACED_ROUNDS = 30;

/** Prints a game from its lobby to its last event, a line for each round, and returns it. */
export async function printRounds(
  client: LaddersClient,
  lobby: proto.Game,
  signal: AbortSignal,
): Promise<proto.Game> {
  let game = lobby;
  let moves: proto.Move[] = [];

  async function printRound(): Promise<void> {
    const [first] = moves;
    if (!first) return;

    const cells = game.seats.map(({ playerId }) =>
      moveCell(moves.find((move) => move.playerId === playerId)),
    );
    console.log(row(String(first.moveNumber), cells));
    moves = [];
    if (process.stdout.isTTY && first.moveNumber <= PACED_ROUNDS) await sleep(ROUND_PAUSE_MS);
  }

  for await (const { game: next, event } of followGame(client, lobby, { signal })) {
    game = next;
    if (!event || isLobby(game)) continue;

    if (event.event?.$case === "gameStarted") {
      console.log(
        `\n${styleText(
          "bold",
          row(
            "Move",
            NAMES.map((name) => name.padEnd(COLUMN_WIDTH)),
          ),
        )}`,
      );
    } else if (event.event?.$case === "moved") {
      moves.push(event.event.value);
      if (game.round !== event.event.value.moveNumber) await printRound();
    } else {
      await printRound();
      describeEvent(game, event).forEach(printNote);
    }

    if (moves.length > 0 && awaitsOnlySilentPlayer(game)) {
      await printRound();
      printNote(`${NAMES.at(-1)} has gone silent. The others try to roll, but the barrier holds them.`);
    }
  }
  return game;
}

function awaitsOnlySilentPlayer(game: proto.Game): boolean {
  const [awaited, ...others] = seatsIn(game, "toRoll");
  return others.length === 0 && awaited?.name === NAMES.at(-1) && game.round > LAST_MOVE_OF_SILENT_PLAYER;
}

/** `4 → 28↑84`: the roll, where it led, and the end of a ladder or a snake. */
function moveCell(move: proto.Move | undefined): string {
  if (!move) return " ".repeat(COLUMN_WIDTH);

  const { roll, fromCell, landedCell, toCell } = move;
  if (landedCell === fromCell) return styleText("dim", `${roll} too far`.padEnd(COLUMN_WIDTH));
  if (landedCell === toCell) return `${roll} → ${toCell}`.padEnd(COLUMN_WIDTH);

  const [colour, arrow] = toCell > landedCell ? (["green", "↑"] as const) : (["red", "↓"] as const);
  return styleText(colour, `${roll} → ${landedCell}${arrow}${toCell}`.padEnd(COLUMN_WIDTH));
}

function row(label: string, cells: readonly string[]): string {
  return `${label.padStart(4)}  ${cells.join("")}`.trimEnd();
}

function printNote(sentence: string): void {
  console.log(styleText("cyan", row("", [sentence])));
}
