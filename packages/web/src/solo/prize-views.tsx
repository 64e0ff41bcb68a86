// The prizes that are on offer: above the board, on it, and with their odds.

import type { proto } from "@ladders/client/web";
import { rulesFromProto } from "@ladders/contracts";
import { CELL_SIZE, cellCenter, type Layout } from "@ladders/drawing";
import { describeRules } from "../choice/describe-rules.js";
import { listOf } from "../language/formats.js";
import { rich, t } from "../language/translate.js";
import type { ShownPrize } from "./prize.js";
import { PrizeBadge } from "./prize.js";

const IN_STRIP = 3;
const MARK_SIZE = 0.62 * CELL_SIZE;
// Down and to the right, which leaves the cell's number in sight.
const MARK_OFFSET = -0.13 * CELL_SIZE;

/** A glimpse, for a phone on which the list lies below the button. */
export function PrizeStrip({ prizes }: { prizes: readonly ShownPrize[] }) {
  return (
    <ul class="prize-strip" aria-hidden="true">
      {prizes.slice(0, IN_STRIP).map((prize) => (
        <li key={prize.id}>
          <PrizeBadge prize={prize} />
          <bdi>{prize.title}</bdi>
        </li>
      ))}
    </ul>
  );
}

export function PrizeMarks({ layout, prizes }: { layout: Layout; prizes: readonly ShownPrize[] }) {
  function placeOn(cell: number) {
    const { x, y } = cellCenter(layout, cell);
    return {
      left: `${(100 * (x + MARK_OFFSET)) / layout.width}%`,
      top: `${(100 * (y + MARK_OFFSET)) / layout.height}%`,
      width: `${(100 * MARK_SIZE) / layout.width}%`,
    };
  }

  return prizes.flatMap((prize) =>
    prize.cells.map((cell) => (
      <span key={cell} class="prize-mark" data-cell={cell} style={placeOn(cell)}>
        <PrizeBadge prize={prize} />
      </span>
    )),
  );
}

interface OddsProps {
  readonly terms: proto.SoloTerms;
  readonly prizes: readonly ShownPrize[];
  readonly offer: proto.SoloOffer | undefined;
}

export function PrizeOdds({ terms, prizes, offer }: OddsProps) {
  return (
    <section class="card stack" aria-label={t("prize.prizes")}>
      <h2>{t("prize.prizes")}</h2>
      <p>
        {t("solo.howToWin", { rolls: terms.rolls })} {terms.keepPlace && t("solo.keepsPlace")}{" "}
        {describeRules(rulesFromProto(terms.rules), undefined).join(" ")}
      </p>
      <ul class="rows">
        {prizes.map((prize) => (
          <li key={prize.id}>
            <PrizeBadge prize={prize} />
            <div>
              <bdi>{prize.title}</bdi>
              <p class="hint">
                {prize.cells.length > 0
                  ? t("solo.onCells", { count: prize.cells.length, cells: listOf(prize.cells.map(String)) })
                  : t("solo.consolation")}
              </p>
            </div>
            {offer && <Odds chance={offer.chances[prize.id] ?? 0} />}
          </li>
        ))}
      </ul>
      {offer?.diceCommitment && (
        <details class="seed">
          <summary>{t("solo.checkableDice")}</summary>
          <p>{rich("dice.published", { hash: <code>{offer.diceCommitment}</code> })}</p>
        </details>
      )}
    </section>
  );
}

function Odds({ chance }: { chance: number }) {
  if (chance === 0) return <p class="amount hint">{t("solo.outOfReach")}</p>;

  return (
    <div class="amount odds">
      <strong>{t("solo.oneIn", { games: 1 / chance })}</strong>
      <p class="hint">{t("solo.percent", { chance })}</p>
    </div>
  );
}
