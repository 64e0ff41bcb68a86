import { formatCents } from "@ladders/rules";
import { MoreButton, usePages } from "../components/paging.js";
import { useTitle } from "../components/use-title.js";
import { countOf } from "../wording.js";
import { currentPlayer, reader } from "./player.js";

export function LeaderboardScreen() {
  const player = currentPlayer.value;
  useTitle("Leaderboard");

  const pages = usePages(async (pageToken) => {
    const { entries, nextPageToken } = await reader.value.prize.getLeaderboard({ pageToken });
    return { items: entries, nextPageToken };
  });

  return (
    <div class="column">
      <h1>Leaderboard</h1>
      <p class="intro">Who has won the most prize money.</p>
      <section class="card stack">
        {pages.items?.length === 0 && <p class="empty">Nobody has won a prize yet. The top rung is free.</p>}
        <ol class="rows">
          {pages.items?.map(({ rank, playerId, name, wins, totalCents }) => (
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
        <MoreButton pages={pages} />
      </section>
    </div>
  );
}
