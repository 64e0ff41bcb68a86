import { type Move, moveOf, playMove } from "../board/move.js";
import { fairDice } from "../dice/fair-dice.js";
import { consolationOf, type SoloSetup } from "./solo-terms.js";

/** All that a solo game's dice depend on. */
export interface SoloDice {
  /** Hex. */
  readonly diceSeed: string;
  readonly playerId: string;
  readonly clientSeed: string;
}

export interface SoloResult {
  readonly moves: readonly Move[];
  readonly prizeId: string | undefined;
  /** Where the next game starts, if the campaign keeps places. */
  readonly nextCell: number;
}

/** Plays a whole game. It ends on a prize, on the final cell, or after `rolls` moves. */
export function playSolo(setup: SoloSetup, fromCell: number, dice: SoloDice): SoloResult {
  const { board, rules, rolls, prizes } = setup;
  const { diceSeed, playerId, clientSeed } = dice;
  const throwDice = fairDice(diceSeed, rules);

  const moves: Move[] = [];
  let cell = fromCell;
  let prizeId: string | undefined;

  while (prizeId === undefined && cell !== board.size && moves.length < rolls) {
    const moveNumber = moves.length + 1;
    const throws = playMove(board, rules, cell, (throwIndex) =>
      throwDice({ playerId, moveNumber, clientSeed, throwIndex }),
    );
    const move = moveOf(playerId, moveNumber, throws ?? []);

    if (move.toCell !== cell) prizeId = prizes.find(({ cells }) => cells.includes(move.toCell))?.id;
    moves.push(move);
    cell = move.toCell;
  }

  return {
    moves,
    prizeId: prizeId ?? consolationOf(setup)?.id,
    nextCell: cell === board.size ? board.startCell : cell,
  };
}
