import { stripVTControlCharacters, styleText } from "node:util";
import type { proto } from "@ladders/client";
import { boardFromProto } from "@ladders/contracts";
import type { SeatState } from "@ladders/rules";
import { terminalBoard } from "../board/terminal-board.js";
import { describeGame, describeStatus, secondsUntil, type Viewer } from "./describe.js";
import { nameOf, ordinalPlaceOf, stateOf } from "./game-state.js";

export interface Screen {
  readonly game: proto.Game;
  readonly viewer: Viewer;
  /** A sentence for each recent event, oldest first. */
  readonly log: readonly string[];
  readonly footer: string;
  /** The server's time. */
  readonly now: number;
  readonly columns: number;
  readonly rows: number;
  /** Whether the terminal wraps long lines, which beside the board would cut through it. */
  readonly wraps?: boolean;
}

const SEAT_COLOURS = ["cyan", "magenta", "yellow", "blue", "white"] as const;
const MIN_PANEL_COLUMNS = 44;
const STATE_LABELS: Record<SeatState, string> = {
  waiting: "waiting",
  toRoll: "to roll",
  frozen: "frozen",
  won: "won",
  left: "left",
  evicted: "evicted",
};

/** The board, with the seats and the log beside it if there is room, and otherwise below it. */
export function drawScreen(screen: Screen): string[] {
  const { game, viewer, log, footer, now, columns, rows, wraps } = screen;
  const seats = game.seats.map((seat, index) => seatLine(seat, index, screen));
  const status = describeStatus(game, viewer, now).map((line) => styleText("bold", line));
  const frame = (middle: readonly string[]) => [
    ...describeGame(game),
    ...middle,
    ...status,
    styleText("dim", footer),
  ];
  const room = rows - frame([]).length;

  const board = boardWindow(screen, room);
  const boardColumns = Math.max(0, ...board.map(widthOf));
  if (!wraps && columns - boardColumns >= MIN_PANEL_COLUMNS) {
    return frame(sideBySide(board, boardColumns + 2, ["", ...seats, "", ...log]).slice(0, room));
  }

  // Room is kept for a move by each player, so that the board doesn't jump as the log grows.
  const latest = seats.map((_, index) => log.slice(-seats.length)[index] ?? "");
  const below = [...seats, ...latest.slice(0, Math.max(0, room - seats.length))];
  return frame([...boardWindow(screen, room - below.length), ...below]);
}

/** As many lines of the board as fit, around the viewer's piece or else the leader's. */
function boardWindow({ game, viewer, columns }: Screen, height: number): string[] {
  const board = boardFromProto(game.board);
  const pieces = game.seats.map(({ cell }, index) => ({ cell, mark: seatMark(index) }));
  const lines = terminalBoard(board, { pieces, maxWidth: columns });
  if (lines.length <= height) return lines;

  const own = game.seats.find(({ playerId }) => playerId === viewer.playerId);
  const cell = own?.cell ?? Math.max(0, ...pieces.map((piece) => piece.cell));
  const focus = Math.round(lines.length * (1 - cell / board.size));

  const top = Math.max(0, Math.min(focus - Math.ceil(height / 2), lines.length - height));
  return lines.slice(top, top + Math.max(0, height));
}

function seatLine(seat: proto.Seat, index: number, { game, viewer, now }: Screen): string {
  const clock = seat.deadline ? secondsUntil(seat.deadline, now) : "";
  // A person can put "(bot)" in their name, but not in this column.
  const pace = seat.bot ? "bot" : clock;
  const name = nameOf(game, seat.playerId) + (seat.playerId === viewer.playerId ? " (you)" : "");
  const state = ordinalPlaceOf(game, seat.playerId) ?? STATE_LABELS[stateOf(seat)];
  return `${seatMark(index)} on ${String(seat.cell).padEnd(4)} ${state.padEnd(7)} ${pace.padStart(6)}  ${name}`;
}

function seatMark(index: number): string {
  // Nested, since Node 20 applies a list of styles even under NO_COLOR.
  return styleText("inverse", styleText(SEAT_COLOURS[index] ?? "white", String(index + 1)));
}

function sideBySide(left: readonly string[], leftColumns: number, right: readonly string[]): string[] {
  return Array.from({ length: Math.max(left.length, right.length) }, (_, row) => {
    const line = left[row] ?? "";
    return `${line}${" ".repeat(leftColumns - widthOf(line))}${right[row] ?? ""}`.trimEnd();
  });
}

function widthOf(line: string): number {
  return stripVTControlCharacters(line).length;
}
