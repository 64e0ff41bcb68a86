// Three ways to show a game as it goes on: JSON lines, sentences, or a screen of its own.

import { proto } from "@ladders/client";
import { stringifyProtoJson } from "@ladders/contracts";
import { printable } from "../text.js";
import { describeEvent, describeGame, describeNamesake, describeStatus, type Viewer } from "./describe.js";
import { drawScreen, type Screen } from "./draw-screen.js";
import { isLobby, nameOf } from "./game-state.js";

const CONNECTION_LOST = "Lost the server. Waiting for it to come back...";

// The alternate screen, with no cursor and no wrapping.
const ENTER_SCREEN = "\u001b[?1049h\u001b[?25l\u001b[?7l";
const LEAVE_SCREEN = "\u001b[?7h\u001b[?25h\u001b[?1049l";
const HOME = "\u001b[H";
const CLEAR_LINE = "\u001b[2K";

const FRAME_MS = 100;
const MAX_LOG_LINES = 10;

/** A way to show a game as it goes on. */
interface GameView {
  /** Whether the view fills a terminal whose keys can be read. */
  readonly takesKeys: boolean;
  show(game: proto.Game, event?: proto.GameEvent): void;
  showNotice(text: string): void;
  showConnection(connected: boolean): void;
  close(): void;
}

export function openView({ json }: { readonly json?: boolean }, viewer: Viewer): GameView {
  if (json) return jsonView();
  return process.stdout.isTTY && process.env.TERM !== "dumb" ? screenView(viewer) : plainView(viewer);
}

/** A sentence for each event, and for each change in who is being waited for. */
function plainView(viewer: Viewer): GameView {
  let lastStatus: readonly string[] | undefined;

  return lineView((game, event) => {
    const status = [
      ...describeNamesake(game, viewer),
      ...describeStatus(game, viewer, Number(game.serverTime)),
    ];
    const sentences = event ? describeEvent(game, event) : [];
    const opening = lastStatus ? [] : describeOpening(game);

    // A move that opens no new round only shortens the list of those awaited.
    const isMidRound =
      event?.event?.$case === "moved" && event.seatUpdates.every(({ deadline }) => !deadline);
    const changes = isMidRound ? [] : status.filter((line) => !lastStatus?.includes(line));
    lastStatus = status;
    return [...opening, ...sentences, ...changes];
  });
}

/** The game, and then each event. */
function jsonView(): GameView {
  return lineView((game, event) => [
    stringifyProtoJson(event ? { event: proto.GameEvent.toJSON(event) } : { game: proto.Game.toJSON(game) }),
  ]);
}

function describeOpening(game: proto.Game): string[] {
  return [
    ...describeGame(game),
    `The dice commitment is ${printable(game.diceCommitment)}.`,
    ...game.seats.map(({ playerId, cell }) => `${nameOf(game, playerId)} is on cell ${cell}.`),
  ];
}

function lineView(linesFor: (game: proto.Game, event?: proto.GameEvent) => string[]): GameView {
  let wasLost = false;

  return {
    takesKeys: false,
    show(game, event) {
      for (const line of linesFor(game, event)) console.log(line);
    },
    showNotice: (text) => console.error(printable(text)),
    showConnection(connected) {
      if (!connected || wasLost) console.error(connected ? "The server is back." : CONNECTION_LOST);
      wasLost = !connected;
    },
    close() {},
  };
}

/** The live board on a screen of its own. Its last state stays in the terminal afterwards. */
function screenView(viewer: Viewer): GameView {
  const takesKeys = process.stdin.isTTY === true;
  let game: proto.Game | undefined;
  let log: string[] = [];
  let notice = "";
  let lastFrame = "";
  let serverTimeOffsetMs = Number.NEGATIVE_INFINITY;

  function draw(layout: Pick<Screen, "footer" | "wraps">): string[] {
    if (!game) return [];

    // A terminal may give its size as 0.
    const size = { columns: process.stdout.columns || 80, rows: process.stdout.rows || 24 };
    return drawScreen({ game, viewer, log, now: Date.now() + serverTimeOffsetMs, ...size, ...layout });
  }

  function refresh(): void {
    const keys = (game && isLobby(game) && viewer.lobbyKeys) || viewer.keys;
    const lines = draw({ footer: notice || (takesKeys ? keys : "") });
    const rows = Array.from(
      { length: process.stdout.rows || 24 },
      (_, row) => CLEAR_LINE + (lines[row] ?? ""),
    );

    const frame = HOME + rows.join("\r\n");
    if (frame !== lastFrame) process.stdout.write(frame);
    lastFrame = frame;
  }

  function leaveScreen(): void {
    process.stdout.write(LEAVE_SCREEN);
  }

  process.stdout.write(ENTER_SCREEN);
  process.on("exit", leaveScreen);
  process.stdout.on("resize", () => {
    lastFrame = "";
  });
  const timer = setInterval(refresh, FRAME_MS);

  return {
    takesKeys,
    show(next, event) {
      game = next;
      notice = "";
      // The local time may be wrong. The report that took least long to arrive is nearest to the server's.
      serverTimeOffsetMs = Math.max(serverTimeOffsetMs, Number(next.serverTime ?? 0) - Date.now());

      if (event) log = [...log, ...describeEvent(next, event)].slice(-MAX_LOG_LINES);
    },
    showNotice(text) {
      notice = printable(text);
    },
    showConnection(connected) {
      notice = connected ? "" : CONNECTION_LOST;
    },
    close() {
      clearInterval(timer);
      process.off("exit", leaveScreen);
      leaveScreen();
      if (!game) return;

      console.log(draw({ footer: "", wraps: true }).join("\n").trimEnd());
      console.log(`The dice commitment is ${printable(game.diceCommitment)}.`);
    },
  };
}
