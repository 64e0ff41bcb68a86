import type { proto } from "@ladders/client/web";
import { prizeFor } from "@ladders/rules";
import { useMemo } from "preact/hooks";
import { shortestPathFrom } from "../board/shortest-path.js";
import { asSentence } from "../language/formats.js";
import { strongTag } from "../language/tags.js";
import { isMessageKey, rich, t } from "../language/translate.js";
import { amountOf, describeMoney } from "../money.js";
import { hasEnded } from "./state.js";

/** What there is to win: for a player who is still playing, from where they stand. */
export function Prizes({ game, mySeat }: { game: proto.Game; mySeat: proto.Seat | undefined }) {
  const earliestFinish = useMemo(() => earliestFinishOf(game, mySeat), [game.round, mySeat?.moves]);

  if (!game.paysPrizes) {
    return (
      <p class="card practice">
        <strong>{t("prize.practice")}</strong> {whyPractice(game)}
      </p>
    );
  }

  if (hasEnded(game)) return null;

  const bumpers = bumperPrizes(game, earliestFinish);
  const best = bestInReach(bumpers);
  const money = (cents: number) => amountOf(cents, game.currency);

  return (
    <section class="card prizes" aria-label={t("prize.prizes")}>
      <p>
        {rich("prize.winPays", {
          amount: describeMoney(game.prizeTable?.winnerCents ?? 0, game.currency),
          b: strongTag,
        })}{" "}
        {best &&
          rich(mySeat ? "prize.inReach" : "prize.bestLeft", { amount: money(best.cents), b: strongTag })}
        {!best && bumpers.length > 0 && t("prize.outOfReach")}
      </p>
      {best && (
        <ol class="bumpers">
          {bumpers.map((bumper) => (
            <li key={bumper.moves} aria-current={bumper === best}>
              {bumper.isInReach ? <b>{money(bumper.cents)}</b> : <s>{money(bumper.cents)}</s>}
              <span>{t("prize.onMove", { move: bumper.moves })}</span>
            </li>
          ))}
        </ol>
      )}
    </section>
  );
}

function whyPractice({ practiceCode, practiceReason }: proto.Game): string {
  const key = `practice.${practiceCode}`;
  return isMessageKey(key) ? t(key) : asSentence(practiceReason);
}

/** The soonest move on which a player could finish. For a spectator it is only a bound, as when no bumper is left. */
function earliestFinishOf(game: proto.Game, mySeat: proto.Seat | undefined): number {
  if (!mySeat || !bestInReach(bumperPrizes(game, game.round))) return game.round;

  return mySeat.moves + shortestPathFrom(game, mySeat.cell).path.length;
}

interface BumperPrize {
  /** The length of the game that wins it. */
  readonly moves: number;
  readonly cents: number;
  readonly isInReach: boolean;
}

/** A game's bumper prizes, for somebody who can finish no sooner than on `earliestFinish`. */
export function bumperPrizes(
  { prizeTable, shortestMoves }: proto.Game,
  earliestFinish: number,
): BumperPrize[] {
  if (!prizeTable) return [];

  const lengths = prizeTable.bumperCents.map((_, index) => shortestMoves + index);
  return lengths
    .map((moves) => ({
      moves,
      cents: prizeFor(prizeTable, moves, shortestMoves).bumperCents,
      isInReach: moves >= earliestFinish,
    }))
    .filter(({ cents }) => cents > 0);
}

export function bestInReach(bumpers: readonly BumperPrize[]): BumperPrize | undefined {
  return bumpers.filter(({ isInReach }) => isInReach).toSorted((one, other) => other.cents - one.cents)[0];
}
