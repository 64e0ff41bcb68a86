import { proto } from "@ladders/client/web";
import { Fragment } from "preact";
import { BigAmount } from "../components/big-amount.js";
import { ListEnd, readHead, useGrowingList } from "../components/paging.js";
import { useTitle } from "../components/use-title.js";
import { formatTime } from "../language/formats.js";
import { linkTo } from "../language/tags.js";
import type { MessageKey } from "../language/translate.js";
import { rich, t } from "../language/translate.js";
import { amountOf, isCalledPlayMoney } from "../money.js";
import { campaignLink, gameLink, LINKS } from "../routes.js";
import { useQuery } from "../server/calls.js";
import { paysPrizes } from "../server/server-info.js";
import { embeddedCampaignId } from "../shop/embedding.js";
import { CurrencySelect, useCurrencyChoice } from "./currency-choice.js";
import { playerName } from "./identity.js";
import { currentPlayer, type Player } from "./player.js";
import { earlierTokens } from "./tokens.js";

const PACE = { step: 20, refreshMs: 5000 };

const ADJUSTMENT_NAMES: Partial<Record<proto.LedgerEntryKind, MessageKey>> = {
  [proto.LedgerEntryKind.LEDGER_ENTRY_KIND_WITHDRAWAL]: "wallet.withdrawal",
  [proto.LedgerEntryKind.LEDGER_ENTRY_KIND_CORRECTION]: "wallet.correction",
};

export function WalletScreen() {
  const player = currentPlayer.value;
  const showsTokens = embeddedCampaignId.value === "";
  useTitle(t("tab.wallet"));

  return (
    <div class="column" key={player?.token}>
      <h1>{t("tab.wallet")}</h1>
      {player ? (
        <>
          <Wallets player={player} />
          {showsTokens && !player.isSignedIn && (
            <p class="hint">{rich("wallet.keepToken", { a: linkTo(LINKS.key) })}</p>
          )}
          {showsTokens && player.isSignedIn && earlierTokens.value.length > 0 && (
            <p class="hint">{rich("wallet.earlierToken", { a: linkTo(LINKS.key) })}</p>
          )}
        </>
      ) : (
        <p class="card empty">
          {!paysPrizes.value && t("wallet.noPrizes")}{" "}
          {rich("wallet.opensWith", { game: linkTo(LINKS.lobby), token: linkTo(LINKS.key) })}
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
    <section class="balance felt" aria-label={t("wallet.balance")}>
      <bdi>{playerName.value}</bdi>
      <BigAmount text={wallet ? amountOf(wallet.balanceCents, wallet.currency) : "–"} />
      {wallet && isCalledPlayMoney(wallet.currency) && <span>{t("wallet.playMoney")}</span>}
      <span>{wallet && t("wallet.wins", { wins: wallet.wins })}</span>
    </section>
  );
}

function History({ player, currency }: WalletProps) {
  const list = useGrowingList((count, signal) => readHistory(player, currency, count, signal), PACE);

  return (
    <section class="card stack" aria-label={t("wallet.history")}>
      <h2>{t("wallet.history")}</h2>
      {list.items?.length === 0 && (
        <p class="empty">
          {t("wallet.empty")} {paysPrizes.value && t("wallet.landsHere")}
        </p>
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

  const payoutOf = (entry: proto.LedgerEntry) =>
    payouts.items.find(({ gameId }) => gameId !== "" && gameId === entry.gameId);
  return { ...entries, items: entries.items.map((entry) => ({ entry, payout: payoutOf(entry) })) };
}

function EntryName({ entry, payout }: { entry: proto.LedgerEntry; payout: proto.Payout | undefined }) {
  if (entry.prizeId) return <a href={campaignLink(entry.campaignId)}>{t("wallet.wonInCampaign")}</a>;
  if (entry.gameId)
    return <a href={gameLink(entry.gameId)}>{t("wallet.won", { moves: payout?.moves ?? 0 })}</a>;
  return <strong>{t(ADJUSTMENT_NAMES[entry.kind] ?? "wallet.adjustment")}</strong>;
}

function EntryRow({ entry, payout }: { entry: proto.LedgerEntry; payout: proto.Payout | undefined }) {
  const money = (cents: number) => amountOf(cents, entry.currency);

  return (
    <li>
      <div>
        <EntryName entry={entry} payout={payout} />
        <p class="hint">{formatTime(entry.time)}</p>
      </div>
      <div class="amount">
        {/* A voucher or an item puts nothing into the wallet. */}
        {entry.cents !== 0 && <strong>{money(entry.cents)}</strong>}
        {payout && payout.bumperCents > 0 && (
          <p class="hint">
            {t("wallet.parts", { win: money(payout.winnerCents), bumper: money(payout.bumperCents) })}
          </p>
        )}
      </div>
    </li>
  );
}
