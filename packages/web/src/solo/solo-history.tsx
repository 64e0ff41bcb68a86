import type { proto } from "@ladders/client/web";
import { CopyField } from "../components/copy-field.js";
import { lazyComponent } from "../components/lazy.js";
import { ListEnd, readHead, useGrowingList } from "../components/paging.js";
import { formatTime } from "../language/formats.js";
import { t } from "../language/translate.js";
import type { Player } from "../player/player.js";
import { shownPrizes } from "./prize.js";

// A new game shows the list afresh, so it seldom needs to ask.
const PACE = { step: 10, refreshMs: 60_000 };

/** The check needs the rules and a hash function, which the screen can start without. */
export const LazyCheck = lazyComponent(async () => (await import("./solo-check.js")).SoloCheck);

/** A customer's games, with their codes. */
export function SoloHistory({ campaign, player }: { campaign: proto.Campaign; player: Player }) {
  const list = useGrowingList(
    (count, signal) =>
      readHead(
        count,
        (page) => player.client.campaign.listSoloGames({ campaignId: campaign.id, ...page }, { signal }),
        ({ games }) => games,
      ),
    PACE,
  );

  return (
    <section class="card stack" aria-label={t("lobby.yourGames")}>
      <h2>{t("lobby.yourGames")}</h2>
      <ul class="rows solo-games">
        {list.items?.map((game) => (
          <GameRow key={game.number} campaign={campaign} game={game} />
        ))}
      </ul>
      <ListEnd list={list} />
    </section>
  );
}

function GameRow({ campaign, game }: { campaign: proto.Campaign; game: proto.SoloGame }) {
  // A game that was recovered after a loss of data has only its prize and its time.
  const terms = game.terms ?? campaign.solo;
  const prize = terms && shownPrizes(campaign, terms).find(({ id }) => id === game.prizeId);

  return (
    <li>
      <div>
        <bdi>{prize?.title ?? (game.prizeId || t("solo.noPrize"))}</bdi>
        <p class="hint">{formatTime(game.time)}</p>
      </div>
      {game.code && (
        <div class="voucher">
          <CopyField label={t("solo.yourCode")} text={game.code} />
        </div>
      )}
      {game.diceSeed && <LazyCheck game={game} />}
    </li>
  );
}
