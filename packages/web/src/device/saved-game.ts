// A game on this device as it is stored: its terms, and how many moves have been made. The rest follows from those.

import { applyEvent, type proto } from "@ladders/client/web";
import { eventToProto } from "@ladders/contracts";
import { BOARD_NAMES, MAX_SEATS, nameProblem, solveBoard, unwinnableBecause } from "@ladders/rules";
import type { BoardKind, Problem } from "../choice/choice.js";
import { t } from "../language/translate.js";
import type { GameLog } from "../server/game-connection.js";
import { LocalGame, type Terms } from "./local-game.js";

const VERSION = 1;

const BOARD_KINDS: readonly unknown[] = [...BOARD_NAMES, "generated", "own"];
const OVERSHOOTS: readonly unknown[] = ["stay", "bounce", "win"];

const damaged = (): Problem => ({ problem: t("device.damaged") });

export interface SavedGame extends Terms {
  /** Where the board came from, for setting up the next game. */
  readonly boardKind: BoardKind;
  readonly moves: number;
}

/** A saved game, played up to where it was left. */
export interface OpenGame {
  readonly saved: SavedGame;
  readonly local: LocalGame;
  /** As a game on a server would have it, so that the same screens can show it. */
  readonly log: GameLog;
}

export function textOf(saved: SavedGame): string {
  return JSON.stringify({ version: VERSION, ...saved });
}

/** If the text is the game `before` with more moves, only those are played, and `before` is used up. */
export function openGame(text: string, before?: OpenGame): OpenGame | Problem {
  try {
    const { version, ...saved } = JSON.parse(text);
    if (version > VERSION) return { problem: t("device.tooNew") };
    if (version !== VERSION || !isSound(saved)) return damaged();

    const goesOn =
      before && saved.moves >= before.local.moves && textOf({ ...before.saved, moves: saved.moves }) === text;
    return goesOn ? playOn(saved, before.local, before.log) : playOn(saved, start(saved));
  } catch {
    // It isn't JSON, a part is missing, or the rules refuse it.
    return damaged();
  }
}

/** What the rules would take on trust. */
function isSound({ boardKind, rules, people, bots, moves }: SavedGame): boolean {
  return (
    BOARD_KINDS.includes(boardKind) &&
    OVERSHOOTS.includes(rules.overshoot) &&
    people.length > 0 &&
    people.every((name) => !nameProblem(name)) &&
    [bots, moves].every((count) => Number.isInteger(count) && count >= 0) &&
    people.length + bots <= MAX_SEATS
  );
}

function start(terms: Terms): LocalGame {
  const solution = solveBoard(terms.board, terms.rules);
  const cause = unwinnableBecause(solution);
  if (cause) throw new Error(cause);

  return new LocalGame(terms, solution.shortestMoves);
}

function playOn(saved: SavedGame, local: LocalGame, earlier?: GameLog): OpenGame {
  while (local.moves < saved.moves) local.move();

  const known = earlier?.events ?? [];
  const added = local.events.slice(known.length).map(eventToProto);
  const game = added.reduce<proto.Game | undefined>(applyEvent, earlier?.game) as proto.Game;
  return { saved, local, log: { game, events: [...known, ...added], timeOffsetMs: 0 } };
}
