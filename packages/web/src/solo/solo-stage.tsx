import { proto } from "@ladders/client/web";
import { boardFromProto, rulesFromProto } from "@ladders/contracts";
import { boardLayout, CELL_SIZE } from "@ladders/drawing";
import { throwsOf } from "@ladders/rules";
import type { ComponentChildren } from "preact";
import { useLayoutEffect, useMemo, useRef } from "preact/hooks";
import { BoardPicture } from "../board/board-picture.js";
import { Die } from "../board/die.js";
import { Pieces } from "../board/pieces.js";
import { TapGuard } from "../components/tap-guard.js";
import { useKeptFocus } from "../components/use-kept-focus.js";
import { describeThrow, YOU } from "../game/describe-throw.js";
import { titleOf } from "../language/formats.js";
import { t } from "../language/translate.js";
import { shownPrizes } from "./prize.js";
import { PrizeMarks, PrizeOdds, PrizeStrip } from "./prize-views.js";
import { SoloResult } from "./solo-result.js";
import { useSoloShowing } from "./use-showing.js";

// The piece keeps the size that it has on a board this wide, so that it can be found on a larger one.
const WIDEST_UNSCALED = 12;

/** A game, with the terms and the offer under which it was played. */
export interface PlayedGame {
  readonly game: proto.SoloGame;
  readonly terms: proto.SoloTerms;
  readonly offer: proto.SoloOffer;
}

interface Props {
  readonly campaign: proto.Campaign;
  readonly terms: proto.SoloTerms;
  /** The next game. Without one, all the prizes are shown, and no odds. */
  readonly offer: proto.SoloOffer | undefined;
  /** Shown roll by roll in place of the offer, and then as a result until `onClose`. */
  readonly played: PlayedGame | undefined;
  /** For the piece's initial. */
  readonly name: string;
  readonly isTryOut?: boolean;
  onEnd?(game: proto.SoloGame): void;
  onClose(): void;
  /** What starts a game. */
  readonly controls: ComponentChildren;
  /** What matters less, and for which a phone has to scroll. */
  readonly children?: ComponentChildren;
}

/** The board with its prizes, and one big button. It makes no call but for the look's pictures. */
export function SoloStage(props: Props) {
  const { campaign, played, name, isTryOut = false, onEnd, onClose, controls, children } = props;
  const { terms, offer } = played ?? props;
  const game = played?.game;

  // Each reading of the campaign brings its board anew, and drawing one takes long.
  const board = useMemo(() => boardFromProto(terms.board), [JSON.stringify(terms.board)]);
  const layout = useMemo(() => boardLayout(board), [board]);
  const { step, speed, next, skip } = useSoloShowing(layout, game);
  const hasEnded = game !== undefined && !step;

  useLayoutEffect(() => {
    if (hasEnded) onEnd?.(game);
  }, [hasEnded]);

  // A customer who has scrolled down to the button, as in a shop's frame, would miss the game above it.
  const stage = useRef<HTMLElement>(null);
  useLayoutEffect(() => {
    if (game) stage.current?.scrollIntoView({ block: "nearest" });
  }, [game]);

  const rules = rulesFromProto(terms.rules);
  const prizes = shownPrizes(campaign, terms).filter(
    ({ id }) => (game ?? offer)?.prizeIds.includes(id) ?? true,
  );
  const cell = step?.fromCell ?? game?.moves.at(-1)?.toCell ?? offer?.cell ?? board.startCell;
  const seat = proto.Seat.create({ name });
  const piece = {
    seat,
    seatIndex: 0,
    cell,
    step,
    speed,
    move: undefined,
    throwIndex: undefined,
    onArrival: next,
  };
  const tell = (move: proto.SoloMove) =>
    throwsOf(move).map((_, index) => describeThrow(board, rules, move, index, YOU));

  return (
    <div class="solo">
      <section ref={stage} class="solo-stage" aria-label={t("campaign.title")}>
        <h1>
          <bdi>{titleOf(campaign)}</bdi>
        </h1>
        <PrizeStrip prizes={prizes} />

        <div
          class="solo-board"
          style={{ "--across": layout.width / CELL_SIZE, "--down": layout.height / CELL_SIZE }}
        >
          <div class="board-box">
            <div class="board">
              <BoardPicture board={board} />
              <PrizeMarks layout={layout} prizes={prizes} />
              <Pieces
                layout={layout}
                pieces={[piece]}
                highlightedId=""
                scale={Math.max(1, layout.columns / WIDEST_UNSCALED)}
              />
            </div>
          </div>
          {hasEnded && (
            <SoloResult
              game={game}
              prize={prizes.find(({ id }) => id === game.prizeId)}
              isTryOut={isTryOut}
            />
          )}
        </div>

        <div class="solo-controls">
          {!game && controls}
          {step && (
            <>
              <div class="solo-throw">
                <div class="dice" key={`${step.move.moveNumber} ${step.throwIndex}`}>
                  {step.thrown?.dice.map((value, index) => (
                    <Die key={index} value={value} />
                  ))}
                </div>
                <p role="status">
                  <strong>{t("solo.rollOf", { roll: step.move.moveNumber, rolls: terms.rolls })}</strong>
                  {tell(step.move)[step.throwIndex]}
                </p>
              </div>
              <TapGuard>
                <SkipButton onSkip={skip} />
              </TapGuard>
            </>
          )}
          {hasEnded && (
            <TapGuard>
              <button type="button" class="button gold enter" onClick={onClose}>
                {t("solo.continue")}
              </button>
            </TapGuard>
          )}
        </div>
      </section>

      <div class="stack solo-details">
        {hasEnded && (
          <section class="card stack" aria-label={t("solo.yourRolls")}>
            <h2>{t("solo.yourRolls")}</h2>
            <ol class="solo-rolls">
              {game.moves.map((move) => (
                <li key={move.moveNumber}>{tell(move).join(" ")}</li>
              ))}
            </ol>
          </section>
        )}
        {prizes.length > 0 && <PrizeOdds terms={terms} prizes={prizes} offer={offer} />}
        {children}
      </div>
    </div>
  );
}

function SkipButton({ onSkip }: { onSkip(): void }) {
  return (
    <button ref={useKeptFocus<HTMLButtonElement>()} type="button" class="button enter" onClick={onSkip}>
      {t("solo.skip")}
    </button>
  );
}
