import { formatCents } from "@ladders/rules";
import { MoreButton } from "../calls/more-button.js";
import { usePages } from "../calls/use-pages.js";
import type { Player } from "../identity/player.js";
import { gameLink } from "../shell/route.js";
import { countOf } from "../wording.js";

const WHEN = new Intl.DateTimeFormat(undefined, { dateStyle: "medium", timeStyle: "short" });

export function PayoutList({ player }: { player: Player }) {
  const pages = usePages(async (pageToken) => {
    const { payouts, nextPageToken } = await player.client.prize.listPayouts({ pageToken });
    return { items: payouts, nextPageToken };
  });

  return (
    <section class="card stack" aria-label="Payouts">
      <h2>Payouts</h2>
      {pages.items?.length === 0 && (
        <p class="empty">Nothing yet. Win a game that pays, and it lands here.</p>
      )}
      <ul class="rows">
        {pages.items?.map((payout) => (
          <li key={payout.gameId}>
            <div>
              <a href={gameLink(payout.gameId)}>Won in {countOf(payout.moves, "move")}</a>
              <p class="hint">{WHEN.format(payout.time)}</p>
            </div>
            <div class="amount">
              <strong>{formatCents(payout.totalCents)}</strong>
              {payout.bumperCents > 0 && (
                <p class="hint">
                  {formatCents(payout.winnerCents)} + {formatCents(payout.bumperCents)} bumper
                </p>
              )}
            </div>
          </li>
        ))}
      </ul>
      <MoreButton pages={pages} />
    </section>
  );
}
