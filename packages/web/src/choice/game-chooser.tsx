import type { Board } from "@ladders/rules";
import { BoardPreview } from "../board/board-preview.js";
import { countOf } from "../wording.js";
import { type BoardKind, NO_BOARD_YET, randomSeed } from "./choice.js";
import { type Card, Cards, Select } from "./controls.js";
import { GameLength } from "./game-length.js";
import { HouseRules } from "./house-rules.js";
import { OwnBoardFields } from "./own-board-fields.js";
import type { Choosing } from "./use-choice.js";

const BOARDS: readonly Card<BoardKind>[] = [
  { value: "classic", name: "Classic", hint: "Milton Bradley's." },
  { value: "quick", name: "Quick", hint: "For small children." },
  { value: "generated", name: "Generated", hint: "A new board." },
  { value: "own", name: "Your own", hint: "A file, or pasted." },
];

const SIZES = [36, 64, 100, 144, 225].map((value) => ({ value, name: `${value} cells` }));

// A larger one would take long to draw, and show nothing at this size.
const LARGEST_PICTURED = 900;

interface Props {
  readonly choosing: Choosing;
  /** For whom the game's length is worked out. */
  readonly players: number;
  readonly takesTurns: boolean;
}

/** The part of a form that chooses a board and house rules, for a game on this device or online. */
export function GameChooser({ choosing, players, takesTurns }: Props) {
  const { choice, change, board, problem } = choosing;
  const noTableRules = whyNoTableRules(players, takesTurns);

  return (
    <div class="stack chooser">
      <Cards
        label="Which board?"
        options={BOARDS}
        chosen={choice.boardKind}
        onChoose={(boardKind) => change({ boardKind })}
      />
      {choice.boardKind === "generated" && <GeneratedFields choosing={choosing} />}
      {choice.boardKind === "own" && <OwnBoardFields choosing={choosing} />}
      {problem && problem !== NO_BOARD_YET && (
        <p class="error board-problem" role="alert">
          {problem.problem}
        </p>
      )}
      <HouseRules choosing={choosing} noTableRules={noTableRules} />

      {!problem && (
        <section class="preview" aria-label="Your game">
          {board && board.size <= LARGEST_PICTURED && (
            <BoardPreview board={board} singleJump={choice.rules.singleJump} />
          )}
          <div>
            <strong>
              {board ? describeBoard(board) : "The server draws the board when you set up the table."}
            </strong>
            <GameLength
              question={{
                board,
                size: choice.generatedSize,
                rules: choice.rules,
                tableRules: noTableRules ? undefined : choice.tableRules,
                players,
              }}
              takesTurns={takesTurns}
            />
          </div>
        </section>
      )}
    </div>
  );
}

function GeneratedFields({ choosing: { choice, change } }: { choosing: Choosing }) {
  return (
    <div class="field-row">
      <Select
        label="Size"
        options={SIZES}
        chosen={choice.generatedSize}
        onChoose={(generatedSize) => change({ generatedSize })}
      />
      {choice.seed !== undefined && (
        <button type="button" class="button" onClick={() => change({ seed: randomSeed() })}>
          Another board
        </button>
      )}
    </div>
  );
}

function whyNoTableRules(players: number, takesTurns: boolean): string | undefined {
  if (!takesTurns) return "Bumping and playing for places need a turn-based game.";
  return players < 2 ? "Bumping and playing for places need somebody to play against." : undefined;
}

function describeBoard({ size, snakes, ladders }: Board): string {
  return `${size} cells, ${countOf(snakes.length, "snake")} and ${countOf(ladders.length, "ladder")}.`;
}
