import type { proto } from "@ladders/client/web";
import { formatMoney } from "@ladders/contracts";
import { type PrizeTable, topPrizeCents } from "@ladders/rules";
import { useLayoutEffect } from "preact/hooks";
import { BigAmount } from "../components/big-amount.js";
import { ErrorMessage } from "../components/error-message.js";
import { useTitle } from "../components/use-title.js";
import { hasEnded, isOut, seatOf } from "../game/state.js";
import { currentPlayer, type Player } from "../player/player.js";
import { PlayingAs } from "../player/playing-as.js";
import { LINKS } from "../routes.js";
import { server, useQuery } from "../server/calls.js";
import { hasReason, NO_SUCH_CAMPAIGN, type UserError } from "../server/errors.js";
import { countOf } from "../wording.js";
import { describeLimits, hasClosedForGood } from "./describe-campaign.js";
import { EntryPanel, type Standing } from "./entry-panel.js";
import { lastCampaignId } from "./last-campaign.js";

const REFRESH_MS = 5000;

export function CampaignScreen({ campaignId }: { campaignId: string }) {
  const player = currentPlayer.value;
  const { value, lastValue, error } = useQuery(
    `${player?.token} ${player?.id}`,
    (signal) => readStanding(campaignId, player, signal),
    REFRESH_MS,
  );

  // The screen stays while a newcomer signs up, and through an outage, so that a try for a seat goes on.
  const standing = value ?? lastValue;
  return standing ? <CampaignView standing={standing} error={error} /> : <NoCampaign error={error} />;
}

async function readStanding(
  campaignId: string,
  player: Player | undefined,
  signal: AbortSignal,
): Promise<Standing> {
  const [{ campaign, ...entries }, own] = await Promise.all([
    (player?.client ?? server).campaign.getCampaign({ campaignId }, { signal }),
    player?.client.game.listGames({ campaignId, playerId: player.id }, { signal }),
  ]).catch((error) => {
    throw hasReason(error, "CAMPAIGN_NOT_FOUND", "INVALID_REQUEST") ? NO_SUCH_CAMPAIGN : error;
  });

  const liveGame = own?.games.find((game) => {
    const seat = seatOf(game, player?.id);
    return seat && !isOut(seat) && !hasEnded(game);
  });
  return { campaign: campaign as proto.Campaign, ...entries, liveGameId: liveGame?.id };
}

function NoCampaign({ error }: { error: UserError | undefined }) {
  const title = error === NO_SUCH_CAMPAIGN ? "No promotion here" : "Promotion";
  useTitle(title);

  return (
    <div class={error ? "column" : "column loading"}>
      <h1>{title}</h1>
      <ErrorMessage error={error} />
    </div>
  );
}

function CampaignView({ standing, error }: { standing: Standing; error: UserError | undefined }) {
  const { campaign } = standing;
  const prizeTable = hasClosedForGood(campaign) ? undefined : campaign.prizeTable;
  useTitle(campaign.title);
  useLayoutEffect(() => {
    lastCampaignId.value = campaign.id;
  }, [campaign.id]);

  return (
    <div class="column">
      <section class="campaign felt stack" aria-label="Promotion">
        <h1>
          <bdi>{campaign.title}</bdi>
        </h1>
        {prizeTable && (
          <p class="top-prize">
            Win up to <BigAmount text={formatMoney(topPrizeCents(prizeTable), campaign.currency)} />
          </p>
        )}
        <EntryPanel standing={standing} />
        <ErrorMessage error={error} />
        <PlayingAs />
      </section>

      {prizeTable && <PrizeList table={prizeTable} currency={campaign.currency} />}
      <p class="hint">
        {prizeTable
          ? `${describeLimits(campaign).join(" ")} What you win goes into`
          : "Anything you won is in"}{" "}
        <a href={LINKS.wallet}>your wallet</a>.
      </p>
    </div>
  );
}

function PrizeList({ table, currency }: { table: PrizeTable; currency: string }) {
  const { winnerCents, bumperCents } = table;
  const bumpers = [...bumperCents.entries()].filter(([, cents]) => cents > 0);

  return (
    <section class="card stack" aria-label="Prizes">
      <h2>Prizes</h2>
      <p>
        Be first home in a game of Snakes and Ladders.{" "}
        {bumpers.length > 0 && "The closer you come to the shortest game that the board allows, the better."}
      </p>
      <ul class="rows">
        {bumpers.map(([extraMoves, cents]) => (
          <li key={extraMoves}>
            {extraMoves === 0
              ? "A win in the fewest moves"
              : `A win with ${countOf(extraMoves, "extra move")}`}
            <strong class="amount">{formatMoney(winnerCents + cents, currency)}</strong>
          </li>
        ))}
        <li>
          {bumpers.length > 0 ? "Any other win" : "A win"}
          <strong class="amount">{formatMoney(winnerCents, currency)}</strong>
        </li>
      </ul>
    </section>
  );
}
