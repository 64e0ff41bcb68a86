import { formatCents } from "@ladders/rules";
import { ListEnd, readHead, useGrowingList } from "../components/paging.js";
import { useTitle } from "../components/use-title.js";
import { paysPrizes } from "../server/server-info.js";
import { countOf } from "../wording.js";
import { currentPlayer, reader } from "./player.js";

const PACE = { step: 20, refreshMs: 5000 };

export function LeaderboardScreen() {
  const player = currentPlayer.value;
  useTitle("Leaderboard");

  const list = useGrowingList(
    (count, signal) =>
      readHead(
        count,
        (page) => reader.value.prize.getLeaderboard(page, { signal }),
        ({ entries }) => entries,
      ),
    PACE,
  );

  return (
    <div class="column">
      <h1>Leaderboard</h1>
      <p class="intro">Who has won the most prize money.</p>
      <section class="card stack">
        {list.items?.length === 0 && (
          <p class="empty">
            {paysPrizes.value
              ? "Nobody has won a prize yet. The top rung is free."
              : "Nobody has won a prize here."}
          </p>
        )}
        <ol class="rows">
          {list.items?.map(({ rank, playerId, name, wins, totalCents }) => (
            <li key={`${rank}:${playerId}`}>
              <span class="rank" data-rank={rank}>
                {rank}
              </span>
              <div>
                <bdi>{name}</bdi> {playerId === player?.id && <span class="tag">you</span>}
                <p class="hint">{countOf(wins, "win")}</p>
              </div>
              <strong class="amount">{formatCents(totalCents)}</strong>
            </li>
          ))}
        </ol>
        <ListEnd list={list} />
      </section>
    </div>
  );
}
