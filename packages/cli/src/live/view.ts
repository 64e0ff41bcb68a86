import type { proto } from "@ladders/client";

/** Who is looking at a game. */
export interface Viewer {
  readonly playerId?: string | undefined;
  /** Whether they roll by pressing Enter. */
  readonly isManual?: boolean;
  /** The command with which others join. */
  readonly invitation?: string;
  /** What the keys do, where there are keys. */
  readonly keys: string;
}

/** A way to show a game as it goes on. */
export interface GameView {
  /** Whether the view fills a terminal whose keys can be read. */
  readonly takesKeys: boolean;
  show(game: proto.Game, event?: proto.GameEvent): void;
  showNotice(text: string): void;
  showConnection(connected: boolean): void;
  close(): void;
}

export const CONNECTION_LOST = "Lost the server. Waiting for it to come back...";
