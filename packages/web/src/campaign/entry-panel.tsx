import { LaddersError, type proto } from "@ladders/client/web";
import { useEffect, useMemo, useState } from "preact/hooks";
import { ErrorMessage } from "../components/error-message.js";
import { playQuickGame } from "../lobby/start-playing.js";
import { NameField } from "../player/name-field.js";
import { chosenName, currentPlayer } from "../player/player.js";
import { gameLink } from "../routes.js";
import { useAction } from "../server/calls.js";
import { serverInfo } from "../server/server-info.js";
import { SignInLink } from "../sign-in/sign-in-link.js";
import { sleep } from "../sleep.js";
import { describeEntries, whyClosed } from "./describe-campaign.js";

const KEEP_TRYING_MS = 60_000;
const DEFAULT_RETRY_MS = 1000;

/** A campaign, and where this browser's player stands in it. */
export interface Standing extends proto.GetCampaignResponse {
  readonly campaign: proto.Campaign;
  /** The game of it in which they are playing. */
  readonly liveGameId: string | undefined;
}

/** The one thing that a visitor can do next, or why there is nothing. */
export function EntryPanel({ standing }: { standing: Standing }) {
  const { campaign, entriesLeft, liveGameId } = standing;
  const player = currentPlayer.value;
  const closed = whyClosed(campaign);

  if (liveGameId) {
    return (
      <>
        <p role="status">You have a seat in a game of this promotion.</p>
        <a class="button gold" href={gameLink(liveGameId)}>
          Back to your game
        </a>
      </>
    );
  }
  if (closed) return <p role="status">{closed}</p>;

  if (!player && !(campaign.allowGuests && serverInfo.value.guests)) {
    return (
      <>
        <p role="status">Sign in to play.</p>
        <SignInLink class="button gold" isAutomatic />
      </>
    );
  }
  if (player?.isGuest && !campaign.allowGuests) {
    return (
      <>
        <p role="status">Guests can't enter this promotion. Sign in to play: your guest wallet is kept.</p>
        <SignInLink class="button gold" />
      </>
    );
  }

  return (
    <>
      <p role="status">{player && describeEntries(campaign, standing)}</p>
      {entriesLeft !== 0 && <PlayForm campaignId={campaign.id} />}
    </>
  );
}

function PlayForm({ campaignId }: { campaignId: string }) {
  const action = useAction(chosenName.value);
  const [isWaiting, setIsWaiting] = useState(false);
  const unmounted = useMemo(() => new AbortController(), []);
  useEffect(() => () => unmounted.abort(), []);

  const play = () =>
    enter(campaignId, unmounted.signal, () => setIsWaiting(true)).finally(() => setIsWaiting(false));

  return (
    <form class="stack" onSubmit={action.submit(play)}>
      <NameField />
      <button type="submit" class="button gold" aria-busy={action.isBusy}>
        Play
      </button>
      <p role="status">
        {isWaiting && "Many people are playing. Stay here while we keep trying for a seat."}
      </p>
      <ErrorMessage error={action.error} />
    </form>
  );
}

/** Takes a seat and opens the game. While the campaign is busy it tries again, until the signal aborts. */
async function enter(campaignId: string, signal: AbortSignal, onBusy: () => void): Promise<void> {
  const giveUpAt = Date.now() + KEEP_TRYING_MS;

  while (!signal.aborted) {
    try {
      return await playQuickGame(campaignId);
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
