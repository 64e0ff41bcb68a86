import { proto } from "@ladders/client/web";
import { formatCents } from "@ladders/rules";
import { useRef } from "preact/hooks";
import { MoreButton, usePages } from "../components/paging.js";
import { useTitle } from "../components/use-title.js";
import { gameLink, LINKS } from "../routes.js";
import { useQuery } from "../server/calls.js";
import { countOf, formatTime } from "../wording.js";
import { playerName } from "./identity.js";
import { currentPlayer, earlierTokens, type Player } from "./player.js";

const ADJUSTMENT_NAMES: Partial<Record<proto.LedgerEntryKind, string>> = {
  [proto.LedgerEntryKind.LEDGER_ENTRY_KIND_WITHDRAWAL]: "Withdrawal",
  [proto.LedgerEntryKind.LEDGER_ENTRY_KIND_CORRECTION]: "Correction",
};

export function WalletScreen() {
  const player = currentPlayer.value;
  useTitle("Wallet");

  return (
    <div class="column" key={player?.token}>
      <h1>Wallet</h1>
      {player ? (
        <>
          <Balance player={player} />
          <History player={player} />
          {!player.isSignedIn && (
            <p class="hint">
              Only <a href={LINKS.key}>your player key</a> opens this wallet. Keep a copy of it.
            </p>
          )}
          {player.isSignedIn && earlierTokens.value.length > 0 && (
            <p class="hint">
              What was won in this browser before you signed in is in the wallet of{" "}
              <a href={LINKS.key}>an earlier key</a>.
            </p>
          )}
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

/** If this can't be read, neither can the history below it, which says why. */
function Balance({ player }: { player: Player }) {
  const { value: wallet } = useQuery(player.id, (signal) => player.client.prize.getWallet({}, { signal }));

  return (
    <section class="balance felt" aria-label="Balance">
      <bdi>{playerName.value}</bdi>
      <strong>{wallet ? formatCents(wallet.balanceCents) : "–"}</strong>
      <span>{wallet && countOf(wallet.wins, "win")}</span>
    </section>
  );
}

function History({ player: { client } }: { player: Player }) {
  // An entry doesn't say how its prize was won. Payouts do, and a page of them reaches back at least as far.
  const won = useRef({ payouts: [] as proto.Payout[], nextPageToken: "" });

  const pages = usePages(async (pageToken) => {
    const { entries, nextPageToken } = await client.prize.listWalletEntries({ pageToken });

    if (pageToken === "" || won.current.nextPageToken !== "") {
      const page = await client.prize.listPayouts({ pageToken: won.current.nextPageToken });
      won.current = { ...page, payouts: [...won.current.payouts, ...page.payouts] };
    }
    return { items: entries, nextPageToken };
  });

  return (
    <section class="card stack" aria-label="History">
      <h2>History</h2>
      {pages.items?.length === 0 && (
        <p class="empty">Nothing yet. Win a game that pays, and it lands here.</p>
      )}
      <ul class="rows">
        {pages.items?.map((entry) => (
          <EntryRow
            key={entry.sequence}
            entry={entry}
            payout={won.current.payouts.find(({ gameId }) => gameId === entry.gameId)}
          />
        ))}
      </ul>
      <MoreButton pages={pages} />
    </section>
  );
}

function EntryRow({ entry, payout }: { entry: proto.LedgerEntry; payout: proto.Payout | undefined }) {
  return (
    <li>
      <div>
        {entry.gameId ? (
          <a href={gameLink(entry.gameId)}>{payout ? `Won in ${countOf(payout.moves, "move")}` : "Won"}</a>
        ) : (
          <strong>{ADJUSTMENT_NAMES[entry.kind] ?? "Adjustment"}</strong>
        )}
        <p class="hint">{formatTime(entry.time)}</p>
      </div>
      <div class="amount">
        <strong>{formatCents(entry.cents)}</strong>
        {payout && payout.bumperCents > 0 && (
          <p class="hint">
            {formatCents(payout.winnerCents)} + {formatCents(payout.bumperCents)} bumper
          </p>
        )}
      </div>
    </li>
  );
}
