import type { Board } from "@ladders/rules";
import { BoardPreview } from "../board/board-preview.js";
import { t } from "../language/translate.js";
import { randomSeed } from "../random-seed.js";
import { type BoardKind, NO_BOARD_YET } from "./choice.js";
import { Cards, Select } from "./controls.js";
import { GameLength } from "./game-length.js";
import { HouseRules } from "./house-rules.js";
import { OwnBoardFields } from "./own-board-fields.js";
import type { Choosing } from "./use-choice.js";

const BOARD_KINDS: readonly BoardKind[] = ["classic", "quick", "generated", "own"];
const SIZES = [36, 64, 100, 144, 225];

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
        label={t("choose.whichBoard")}
        options={BOARD_KINDS.map((value) => ({
          value,
          name: t(`boardKind.${value}`),
          hint: t(`boardHint.${value}`),
        }))}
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
        <section class="preview" aria-label={t("choose.yourGame")}>
          {board && board.size <= LARGEST_PICTURED && (
            <BoardPreview board={board} singleJump={choice.rules.singleJump} />
          )}
          <div>
            <strong>{board ? describeBoard(board) : t("choose.serverDraws")}</strong>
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
        label={t("choose.size")}
        options={SIZES.map((value) => ({ value, name: t("choose.sizeOption", { size: value }) }))}
        chosen={choice.generatedSize}
        onChoose={(generatedSize) => change({ generatedSize, keptBoard: undefined })}
      />
      {choice.seed !== undefined && (
        <button
          type="button"
          class="button"
          onClick={() => change({ seed: randomSeed(), keptBoard: undefined })}
        >
          {t("choose.another")}
        </button>
      )}
    </div>
  );
}

function whyNoTableRules(players: number, takesTurns: boolean): string | undefined {
  if (!takesTurns) return t("choose.needsTurns");
  return players < 2 ? t("choose.needsOthers") : undefined;
}

function describeBoard({ size, snakes, ladders }: Board): string {
  return t("choose.summary", { size, snakes: snakes.length, ladders: ladders.length });
}
