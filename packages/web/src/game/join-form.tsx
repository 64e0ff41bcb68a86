import type { proto } from "@ladders/client/web";
import { useCampaign } from "../campaign/use-campaign.js";
import { ErrorMessage } from "../components/error-message.js";
import { NameField } from "../player/name-field.js";
import { currentPlayer, ensurePlayer } from "../player/player.js";
import { campaignLink } from "../routes.js";
import { useAction } from "../server/calls.js";
import { serverInfo } from "../server/server-info.js";
import { SignInLink } from "../sign-in/sign-in-link.js";
import { isBarred, isRunning } from "./state.js";

/** Offers a visitor a seat, or says why there is none for them. */
export function JoinForm({ game }: { game: proto.Game }) {
  return (
    <div class={isRunning(game) ? "card stack" : "stack"}>
      <SeatOffer game={game} />
    </div>
  );
}

function SeatOffer({ game }: { game: proto.Game }) {
  const player = currentPlayer.value;
  const campaign = useCampaign(game.campaignId);
  const refusesGuests = campaign?.allowGuests === false;
  const isUninvited = isBarred(game, player?.id);

  if (isUninvited && !player) {
    return (
      <SignInFirst reason="This table is for invited players. If you are one, sign in to take your seat." />
    );
  }
  if (isUninvited) {
    return <p>This table is for invited players, so there is no seat for you. You can still watch.</p>;
  }
  if (refusesGuests && (!player || player.isGuest)) {
    return <SignInFirst reason="Guests can't enter this promotion. Sign in to take a seat." />;
  }
  if (!player && !serverInfo.value.guests) return <SignInFirst reason="Sign in to take a seat." />;

  return <TakeSeat game={game} />;
}

function SignInFirst({ reason }: { reason: string }) {
  return (
    <>
      <p>{reason}</p>
      <SignInLink class="button red" />
    </>
  );
}

function TakeSeat({ game }: { game: proto.Game }) {
  const action = useAction();

  function submit(event: Event): void {
    event.preventDefault();
    void action.run(async () => (await ensurePlayer()).client.game.joinGame({ gameId: game.id }));
  }

  return (
    <form class="stack" onSubmit={submit}>
      {isRunning(game) && <p>There's still time to join. The others will wait while you catch up.</p>}
      {game.campaignId && (
        <p>
          A seat counts as an entry to <a href={campaignLink(game.campaignId)}>this promotion</a>.
        </p>
      )}
      <NameField />
      <button type="submit" class="button red" aria-busy={action.isBusy}>
        Take a seat
      </button>
      <ErrorMessage error={action.error} />
    </form>
  );
}
