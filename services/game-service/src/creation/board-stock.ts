import type { LaddersClient } from "@ladders/client";
import { boardFromProto, type proto } from "@ladders/contracts";
import type { Board } from "@ladders/rules";

const BOARDS_PER_CALL = 8;
const TIMEOUT_MS = 3000;

/** Tables that are filled within this time share a board, because drawing one costs as much as half a game. */
const SHARE_FOR_MS = 100;

export interface SolvedBoard {
  readonly board: Board;
  readonly shortestMoves: number;
}

/** A stock of standard boards, fetched in advance and in batches, so that a quick game needn't wait for one. */
export class BoardStock {
  readonly #services: LaddersClient;
  #boards: Promise<SolvedBoard>[] = [];
  #firstTakenAt = Number.NEGATIVE_INFINITY;

  constructor(services: LaddersClient) {
    this.#services = services;
  }

  take(): Promise<SolvedBoard> {
    const now = performance.now();
    if (now - this.#firstTakenAt > SHARE_FOR_MS) {
      this.#boards.shift();
      this.#firstTakenAt = now;
    }

    if (this.#boards.length < BOARDS_PER_CALL) this.#order();
    return this.#boards[0] as Promise<SolvedBoard>;
  }

  #order(): void {
    const answer = this.#services.board.generateStandardBoards(
      { count: BOARDS_PER_CALL },
      { timeoutMs: TIMEOUT_MS },
    );

    for (let index = 0; index < BOARDS_PER_CALL; index++) {
      const board = answer.then(({ boards }) => fromProto(boards[index] as proto.StandardBoard));
      this.#boards.push(board);
      board.catch(() => {
        this.#boards = this.#boards.filter((other) => other !== board);
      });
    }
  }
}

function fromProto({ board, shortestMoves }: proto.StandardBoard): SolvedBoard {
  return { board: boardFromProto(board), shortestMoves };
}
