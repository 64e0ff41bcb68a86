import { proto } from "@ladders/client/web";
import { formatMoney } from "@ladders/contracts";
import { Fragment } from "preact";
import { BigAmount } from "../components/big-amount.js";
import { ListEnd, readHead, useGrowingList } from "../components/paging.js";
import { useTitle } from "../components/use-title.js";
import { isCalledPlayMoney } from "../money.js";
import { gameLink, LINKS } from "../routes.js";
import { useQuery } from "../server/calls.js";
import { paysPrizes } from "../server/server-info.js";
import { countOf, formatTime } from "../wording.js";
import { CurrencySelect, useCurrencyChoice } from "./currency-choice.js";
import { playerName } from "./identity.js";
import { currentPlayer, earlierTokens, type Player } from "./player.js";

const PACE = { step: 20, refreshMs: 5000 };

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
          <Wallets player={player} />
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
          {!paysPrizes.value && "Ordinary games pay no prizes here. "}
          Your wallet opens with <a href={LINKS.lobby}>your first game</a>, or with{" "}
          <a href={LINKS.key}>a key you already have</a>.
        </p>
      )}
    </div>
  );
}

function Wallets({ player }: { player: Player }) {
  const choice = useCurrencyChoice(player);
  const { currency } = choice;

  return (
    <>
      <CurrencySelect choice={choice} />
      <Fragment key={currency}>
        <Balance player={player} currency={currency} />
        <History player={player} currency={currency} />
      </Fragment>
    </>
  );
}

interface WalletProps {
  readonly player: Player;
  readonly currency: string;
}

/** If this can't be read, neither can the history below it, which says why. */
function Balance({ player, currency }: WalletProps) {
  const { lastValue: wallet } = useQuery(
    player.id,
    (signal) => player.client.prize.getWallet({ currency }, { signal }),
    PACE.refreshMs,
  );

  return (
    <section class="balance felt" aria-label="Balance">
      <bdi>{playerName.value}</bdi>
      <BigAmount text={wallet ? formatMoney(wallet.balanceCents, wallet.currency) : "–"} />
      {wallet && isCalledPlayMoney(wallet.currency) && <span>in play money, which can't be paid out</span>}
      <span>{wallet && countOf(wallet.wins, "win")}</span>
    </section>
  );
}

function History({ player, currency }: WalletProps) {
  const list = useGrowingList((count, signal) => readHistory(player, currency, count, signal), PACE);

  return (
    <section class="card stack" aria-label="History">
      <h2>History</h2>
      {list.items?.length === 0 && (
        <p class="empty">Nothing yet. {paysPrizes.value && "Win a game that pays, and it lands here."}</p>
      )}
      <ul class="rows">
        {list.items?.map(({ entry, payout }) => (
          <EntryRow key={entry.sequence} entry={entry} payout={payout} />
        ))}
      </ul>
      <ListEnd list={list} />
    </section>
  );
}

/** An entry doesn't say how its prize was won. The latest payouts do. */
async function readHistory(
  { client: { prize } }: Player,
  currency: string,
  count: number,
  signal: AbortSignal,
) {
  const [entries, payouts] = await Promise.all([
    readHead(
      count,
      (page) => prize.listWalletEntries({ ...page, currency }, { signal }),
      (page) => page.entries,
    ),
    readHead(
      count,
      (page) => prize.listPayouts(page, { signal }),
      (page) => page.payouts,
    ),
  ]);

  const payoutOf = (entry: proto.LedgerEntry) => payouts.items.find(({ gameId }) => gameId === entry.gameId);
  return { ...entries, items: entries.items.map((entry) => ({ entry, payout: payoutOf(entry) })) };
}

function EntryRow({ entry, payout }: { entry: proto.LedgerEntry; payout: proto.Payout | undefined }) {
  const money = (cents: number) => formatMoney(cents, entry.currency);

  return (
    <li>
      <div>
        {entry.gameId ? (
          <a href={gameLink(entry.gameId)}>
            {payout?.moves ? `Won in ${countOf(payout.moves, "move")}` : "Won"}
          </a>
        ) : (
          <strong>{ADJUSTMENT_NAMES[entry.kind] ?? "Adjustment"}</strong>
        )}
        <p class="hint">{formatTime(entry.time)}</p>
      </div>
      <div class="amount">
        <strong>{money(entry.cents)}</strong>
        {payout && payout.bumperCents > 0 && (
          <p class="hint">
            {money(payout.winnerCents)} + {money(payout.bumperCents)} bumper
          </p>
        )}
      </div>
    </li>
  );
}
