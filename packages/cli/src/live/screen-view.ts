import type { proto } from "@ladders/client";
import { printable } from "../printable.js";
import { describeEvent } from "./describe-event.js";
import { drawScreen, type Screen } from "./draw-screen.js";
import { CONNECTION_LOST, type GameView, type Viewer } from "./view.js";

// The alternate screen, with no cursor and no wrapping.
const ENTER_SCREEN = "\u001b[?1049h\u001b[?25l\u001b[?7l";
const LEAVE_SCREEN = "\u001b[?7h\u001b[?25h\u001b[?1049l";
const HOME = "\u001b[H";
const CLEAR_LINE = "\u001b[2K";

const FRAME_MS = 100;
const KEPT_NEWS = 10;

/** The live board on a screen of its own. Its last state stays in the terminal afterwards. */
export function screenView(viewer: Viewer): GameView {
  const takesKeys = process.stdin.isTTY === true;
  let game: proto.Game | undefined;
  let news: string[] = [];
  let notice = "";
  let lastFrame = "";
  let clockOffsetMs = Number.NEGATIVE_INFINITY;

  function draw(layout: Pick<Screen, "footer" | "wraps">): string[] {
    if (!game) return [];

    // A terminal may give its size as 0.
    const size = { columns: process.stdout.columns || 80, rows: process.stdout.rows || 24 };
    return drawScreen({ game, viewer, news, now: Date.now() + clockOffsetMs, ...size, ...layout });
  }

  function refresh(): void {
    const lines = draw({ footer: notice || (takesKeys ? viewer.keys : "") });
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
      // The local clock may be wrong. The report that took least long to arrive is nearest to the server's.
      clockOffsetMs = Math.max(clockOffsetMs, Number(next.serverTime ?? 0) - Date.now());

      const sentence = event && describeEvent(next, event);
      if (sentence) news = [...news, sentence].slice(-KEPT_NEWS);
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
