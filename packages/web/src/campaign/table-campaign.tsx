import { LaddersError, type proto } from "@ladders/client/web";
import { durationFromProto } from "@ladders/contracts";
import { type PrizeTable, topPrizeCents } from "@ladders/rules";
import type { ComponentChildren } from "preact";
import { useLayoutEffect, useMemo, useState } from "preact/hooks";
import { BigAmount } from "../components/big-amount.js";
import { ErrorMessage } from "../components/error-message.js";
import { formatDuration, titleOf } from "../language/formats.js";
import { linkTo } from "../language/tags.js";
import { rich, t } from "../language/translate.js";
import { playQuickGame } from "../lobby/start-playing.js";
import { amountOf } from "../money.js";
import type { Player } from "../player/player.js";
import { stillHere } from "../player/player.js";
import { PlayingAs } from "../player/playing-as.js";
import { gameLink, LINKS } from "../routes.js";
import type { UserError } from "../server/errors.js";
import { sleep } from "../sleep.js";
import { SmallPrint } from "./conditions.js";
import { hasClosedForGood } from "./describe-campaign.js";
import { EntryPanel } from "./entry-panel.js";
import type { Standing } from "./standing.js";
import { Standings } from "./standings.js";

const KEEP_TRYING_MS = 60_000;
const DEFAULT_RETRY_MS = 1000;

interface Props {
  readonly standing: Standing;
  readonly error: UserError | undefined;
  onChange(): void;
}

/** A campaign whose games are played at tables. */
export function TableCampaign({ standing, error, onChange }: Props) {
  const { campaign, liveGameId } = standing;

  return (
    <TablePoster campaign={campaign}>
      {liveGameId ? (
        <BackToGame gameId={liveGameId} />
      ) : (
        <SeatFinder standing={standing} onChange={onChange} />
      )}
      <ErrorMessage error={error} />
      <PlayingAs />
    </TablePoster>
  );
}

/** The campaign and its prizes, around the controls that take a seat. */
export function TablePoster({
  campaign,
  children,
}: {
  campaign: proto.Campaign;
  children: ComponentChildren;
}) {
  const prizeTable = hasClosedForGood(campaign) ? undefined : campaign.prizeTable;

  return (
    <div class="column">
      <section class="campaign felt stack" aria-label={t("campaign.title")}>
        <h1>
          <bdi>{titleOf(campaign)}</bdi>
        </h1>
        {prizeTable && (
          <p class="top-prize">
            {rich("campaign.winUpTo", {
              amount: <BigAmount text={amountOf(topPrizeCents(prizeTable), campaign.currency)} />,
            })}
          </p>
        )}
        {children}
      </section>

      {prizeTable && <PrizeList campaign={campaign} table={prizeTable} />}
      <Standings campaign={campaign} />
      <SmallPrint campaign={campaign}>
        {rich(prizeTable ? "campaign.intoWallet" : "campaign.inWallet", { a: linkTo(LINKS.wallet) })}
      </SmallPrint>
    </div>
  );
}

function BackToGame({ gameId }: { gameId: string }) {
  return (
    <>
      <p role="status">{t("campaign.hasSeat")}</p>
      <a class="button gold" href={gameLink(gameId)}>
        {t("campaign.backToGame")}
      </a>
    </>
  );
}

function SeatFinder({ standing, onChange }: Omit<Props, "error">) {
  const [isWaiting, setWaiting] = useState(false);
  const unmounted = useMemo(() => new AbortController(), []);
  useLayoutEffect(() => () => unmounted.abort(), []);

  const play = (player: Player) =>
    findSeat(player, standing.campaign.id, unmounted.signal, () => setWaiting(true)).finally(() =>
      setWaiting(false),
    );

  return (
    <>
      <EntryPanel standing={standing} onEnter={play} onChange={onChange} />
      <p role="status">{isWaiting && t("campaign.busy")}</p>
    </>
  );
}

/** Takes a seat and opens the game. While the campaign is busy it tries again, for as long as that player is here. */
async function findSeat(
  first: Player,
  campaignId: string,
  signal: AbortSignal,
  onBusy: () => void,
): Promise<void> {
  const giveUpAt = Date.now() + KEEP_TRYING_MS;

  for (let player = stillHere(first); player && !signal.aborted; player = stillHere(first)) {
    try {
      return await playQuickGame(player, campaignId);
    } catch (error) {
      const isBusy = error instanceof LaddersError && error.reason === "CAMPAIGN_BUSY";
      if (!isBusy || Date.now() >= giveUpAt) throw error;

      onBusy();
      // Jitter keeps a crowd from coming back all at once.
      const retryMs = Number(error.metadata.retry_after_ms ?? DEFAULT_RETRY_MS);
      await sleep(retryMs * (1 + Math.random()), signal);
    }
  }
}

function PrizeList({
  campaign: { currency, botsAfter },
  table,
}: {
  campaign: proto.Campaign;
  table: PrizeTable;
}) {
  const { winnerCents, bumperCents } = table;
  const bumpers = [...bumperCents.entries()].filter(([, cents]) => cents > 0);

  return (
    <section class="card stack" aria-label={t("prize.prizes")}>
      <h2>{t("prize.prizes")}</h2>
      <p>
        {t("campaign.howToWin")} {bumpers.length > 0 && t("campaign.closer")}
      </p>
      <p>
        {botsAfter
          ? t("campaign.withBots", { wait: formatDuration(durationFromProto(botsAfter) / 1000) })
          : t("campaign.withoutBots")}
      </p>
      <ul class="rows">
        {bumpers.map(([extraMoves, cents]) => (
          <li key={extraMoves}>
            {t("campaign.winWithExtra", { extraMoves })}
            <strong class="amount">{amountOf(winnerCents + cents, currency)}</strong>
          </li>
        ))}
        <li>
          {bumpers.length > 0 ? t("campaign.otherWin") : t("campaign.aWin")}
          <strong class="amount">{amountOf(winnerCents, currency)}</strong>
        </li>
      </ul>
    </section>
  );
}
