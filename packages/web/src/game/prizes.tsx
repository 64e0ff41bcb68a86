import type { proto } from "@ladders/client/web";
import { formatMoney } from "@ladders/contracts";
import { prizeFor } from "@ladders/rules";
import { useMemo } from "preact/hooks";
import { shortestPathFrom } from "../board/shortest-path.js";
import { describeMoney } from "../money.js";
import { asSentence } from "../wording.js";
import { hasEnded } from "./state.js";

/** What there is to win: for a player who is still playing, from where they stand. */
export function Prizes({ game, mySeat }: { game: proto.Game; mySeat: proto.Seat | undefined }) {
  const earliestFinish = useMemo(() => earliestFinishOf(game, mySeat), [game.round, mySeat?.moves]);

  if (!game.paysPrizes) {
    return (
      <p class="card practice">
        <strong>A practice game.</strong> {asSentence(game.practiceReason)}
      </p>
    );
  }

  if (hasEnded(game)) return null;

  const bumpers = bumperPrizes(game, earliestFinish);
  const best = bestInReach(bumpers);
  const money = (cents: number) => formatMoney(cents, game.currency);

  return (
    <section class="card prizes" aria-label="Prizes">
      <p>
        A win pays <strong>{describeMoney(game.prizeTable?.winnerCents ?? 0, game.currency)}</strong>.{" "}
        {best && (
          <>
            The <strong>{money(best.cents)}</strong> bumper is {mySeat ? "in reach" : "the best left"}.
          </>
        )}
        {!best && bumpers.length > 0 && "The bumper prizes are out of reach."}
      </p>
      {best && (
        <ol class="bumpers">
          {bumpers.map((bumper) => (
            <li key={bumper.moves} aria-current={bumper === best}>
              {bumper.isInReach ? <b>{money(bumper.cents)}</b> : <s>{money(bumper.cents)}</s>}
              <span>move {bumper.moves}</span>
            </li>
          ))}
        </ol>
      )}
    </section>
  );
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
