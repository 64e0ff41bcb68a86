import { formatCents } from "@ladders/rules";
import { MoreButton, usePages } from "../components/paging.js";
import { useTitle } from "../components/use-title.js";
import { gameLink, LINKS } from "../routes.js";
import { useQuery } from "../server/calls.js";
import { countOf } from "../wording.js";
import { currentPlayer, type Player } from "./player.js";

const WHEN = new Intl.DateTimeFormat(undefined, { dateStyle: "medium", timeStyle: "short" });

export function WalletScreen() {
  const player = currentPlayer.value;
  useTitle("Wallet");

  return (
    <div class="column" key={player?.token}>
      <h1>Wallet</h1>
      {player ? (
        <>
          <Balance player={player} />
          <PayoutList player={player} />
          <p class="hint">
            Only <a href={LINKS.key}>your player key</a> opens this wallet. Keep a copy of it.
          </p>
        </>
      ) : (
        <p class="card empty">
          Your wallet opens with <a href={LINKS.lobby}>your first game</a>, or with{" "}
          <a href={LINKS.key}>a key you already have</a>.
        </p>
      )}
    </div>
  );
}

/** If this can't be read, neither can the payouts below it, and they say why. */
function Balance({ player }: { player: Player }) {
  const { value: wallet } = useQuery(player.id, (signal) => player.client.prize.getWallet({}, { signal }));

  return (
    <section class="balance felt" aria-label="Balance">
      <bdi>{player.name}</bdi>
      <strong>{wallet ? formatCents(wallet.balanceCents) : "–"}</strong>
      <span>{wallet && countOf(wallet.wins, "win")}</span>
    </section>
  );
}

function PayoutList({ player }: { player: Player }) {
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
