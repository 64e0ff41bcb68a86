import {
  boardFromProto,
  durationFromProto,
  enumFromProto,
  GAME_MODES,
  type proto,
  rulesFromProto,
} from "@ladders/contracts";
import {
  diceCommitment,
  type GameSetup,
  MAX_SEATS,
  RuleError,
  solveBoard,
  unwinnableBecause,
} from "@ladders/rules";
import { FaultFound } from "./fault.js";

export function checkSeed(seed: string, commitment: string): void {
  if (!/^[\da-f]{64}$/.test(seed)) {
    throw new FaultFound("commitment", "The record has no dice seed of 64 hex digits.");
  }

  const hash = diceCommitment(seed);
  if (hash !== commitment) {
    throw new FaultFound(
      "commitment",
      `The seed's SHA-256 is ${hash}, but the commitment was ${commitment}.`,
    );
  }
}

/** What the game was created with, once its board has been solved afresh. */
export function checkedSetup(lobby: proto.Game): GameSetup {
  const mode = enumFromProto(GAME_MODES, lobby.mode);
  if (!mode) throw new FaultFound("log", "The game has no mode.");

  return {
    ...lobby,
    ...checkedBoard(lobby),
    mode,
    prizeTable: lobby.prizeTable,
    maxSeats: MAX_SEATS,
    turnTimeoutMs: lobby.turnTimeout && durationFromProto(lobby.turnTimeout),
  };
}

function checkedBoard(lobby: proto.Game): Pick<GameSetup, "board" | "rules" | "shortestMoves"> {
  try {
    const board = boardFromProto(lobby.board);
    const rules = rulesFromProto(lobby.rules);
    const solution = solveBoard(board, rules);
    const { shortestMoves } = solution;

    const obstacle = unwinnableBecause(solution);
    if (obstacle) throw new RuleError("UNWINNABLE_BOARD", obstacle);
    if (shortestMoves === lobby.shortestMoves) return { board, rules, shortestMoves };

    throw new FaultFound(
      "board",
      `The shortest path has ${shortestMoves} moves, but the record says ${lobby.shortestMoves}.`,
    );
  } catch (error) {
    if (!(error instanceof RuleError)) throw error;
    throw new FaultFound("board", `No game can be played on this board: ${error.message}.`);
  }
}
