import type { proto } from "@ladders/client/web";
import { formatCents, prizeFor } from "@ladders/rules";
import { useRef } from "preact/hooks";
import { useShortestPath } from "../board/use-shortest-path.js";
import { asSentence } from "../wording.js";

/** What there is to win: for a player who is still playing, from where they stand. */
export function Prizes({ game, mySeat }: { game: proto.Game; mySeat: proto.Seat | undefined }) {
  const { earliestFinish, isExact } = useEarliestFinish(game, mySeat);

  if (!game.paysPrizes) {
    return (
      <p class="card practice">
        <strong>A practice game.</strong> {asSentence(game.practiceReason)}
      </p>
    );
  }

  const bumpers = bumperPrizes(game, earliestFinish);
  const best = bestInReach(bumpers);

  return (
    <section class="card prizes" aria-label="Prizes">
      <p>
        A win pays <strong>{formatCents(game.prizeTable?.winnerCents ?? 0)}</strong>.{" "}
        {best && (
          <>
            The <strong>{formatCents(best.cents)}</strong> bumper is {isExact ? "in reach" : "the best left"}.
          </>
        )}
        {!best && bumpers.length > 0 && "The bumper prizes are out of reach."}
      </p>
      {best && (
        <ol class="bumpers">
          {bumpers.map((bumper) => (
            <li key={bumper.moves} aria-current={bumper === best}>
              {bumper.isInReach ? <b>{formatCents(bumper.cents)}</b> : <s>{formatCents(bumper.cents)}</s>}
              <span>move {bumper.moves}</span>
            </li>
          ))}
        </ol>
      )}
    </section>
  );
}

interface EarliestFinish {
  readonly earliestFinish: number;
  /** False if it is only a bound: for a spectator, or while board-service is away. */
  readonly isExact: boolean;
}

/** The soonest move on which a player could finish. It never comes down, so the last answer serves until the next. */
function useEarliestFinish(game: proto.Game, mySeat: proto.Seat | undefined): EarliestFinish {
  const known = useRef(0);
  const mayMatter = bestInReach(bumperPrizes(game, Math.max(known.current, game.round))) !== undefined;
  const { value: solution, error } = useShortestPath(game, mayMatter ? mySeat?.cell : undefined);
  if (!mySeat) return { earliestFinish: game.round, isExact: false };

  known.current = Math.max(known.current, mySeat.moves + (solution?.shortestMoves ?? 1));
  return { earliestFinish: known.current, isExact: !error };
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
