import type { proto } from "@ladders/client/web";
import { useState } from "preact/hooks";
import { hasEnded, isOut, seatOf } from "../game/state.js";
import { t } from "../language/translate.js";
import type { Player } from "../player/player.js";
import { currentPlayer } from "../player/player.js";
import { server, useQuery } from "../server/calls.js";
import { hasReason, UserError } from "../server/errors.js";

const REFRESH_MS = 5000;

/** A campaign, and where this tab's player stands in it. */
export interface Standing extends proto.GetCampaignResponse {
  readonly campaign: proto.Campaign;
  /** The game of it in which they are playing. */
  readonly liveGameId: string | undefined;
  /** Whose standing it is, since a newcomer's stays on the screen while they sign up. */
  readonly playerId: string | undefined;
}

export class UnknownCampaign extends UserError {}

/** The standing stays while a newcomer signs up, and through an outage, so that a try for a seat goes on. */
export function useStanding(campaignId: string) {
  const player = currentPlayer.value;
  const [looks, setLooks] = useState(0);
  const { value, lastValue, error } = useQuery(
    `${player?.token} ${player?.id} ${looks}`,
    (signal) => readStanding(campaignId, player, signal),
    REFRESH_MS,
  );

  return {
    standing: lastValue,
    isFresh: value !== undefined,
    error,
    refresh: () => setLooks((count) => count + 1),
  };
}

async function readStanding(
  campaignId: string,
  player: Player | undefined,
  signal: AbortSignal,
): Promise<Standing> {
  const answer = await (player?.client ?? server).campaign
    .getCampaign({ campaignId }, { signal })
    .catch((error) => {
      const isUnknown = hasReason(error, "CAMPAIGN_NOT_FOUND", "INVALID_REQUEST");
      throw isUnknown ? new UnknownCampaign(t("refusal.CAMPAIGN_NOT_FOUND")) : error;
    });

  const campaign = answer.campaign as proto.Campaign;
  const liveGameId = player && !campaign.solo ? await findLiveGame(campaignId, player, signal) : undefined;
  return { ...answer, campaign, liveGameId, playerId: player?.id };
}

async function findLiveGame(campaignId: string, { id, client }: Player, signal: AbortSignal) {
  const { games } = await client.game.listGames({ campaignId, playerId: id }, { signal });

  return games.find((game) => {
    const seat = seatOf(game, id);
    return seat && !isOut(seat) && !hasEnded(game);
  })?.id;
}
