import type { proto } from "@ladders/client/web";
import { useCampaign } from "../campaign/use-campaign.js";
import { ErrorMessage } from "../components/error-message.js";
import { takeSeat } from "../lobby/seat.js";
import { tokenRefusal } from "../player/identity.js";
import { NameField } from "../player/name-field.js";
import { chosenName, currentPlayer } from "../player/player.js";
import { campaignLink, LINKS } from "../routes.js";
import { useAction } from "../server/calls.js";
import { serverInfo } from "../server/server-info.js";
import { SignInLink } from "../sign-in/sign-in-link.js";
import { whyNoSeat } from "./describe-seat.js";
import { isBarred, isRunning, seatOf } from "./state.js";

/** Offers a visitor a seat, or says why there is none for them. */
export function SeatOffer({ game }: { game: proto.Game }) {
  const player = currentPlayer.value;
  const campaign = useCampaign(game.campaignId);
  const refusesGuests = campaign?.allowGuests === false;
  const isUninvited = isBarred(game, player?.id);

  if (seatOf(game, player?.id)) return <NoSeat game={game} reason="You're out of this game." />;
  if (!game.joinable) return <NoSeat game={game} reason={whyNoSeat(game)} />;
  if (tokenRefusal.value) return <ErrorMessage error={tokenRefusal.value} />;
  if (isUninvited && !player) {
    return (
      <SignInFirst reason="This table is for invited players. If you are one, sign in to take your seat." />
    );
  }
  if (isUninvited) {
    return <NoSeat game={game} reason="This table is for invited players, so there is no seat for you." />;
  }
  if (refusesGuests && (!player || player.isGuest)) {
    return <SignInFirst reason="Guests can't enter this promotion. Sign in to take a seat." />;
  }
  if (!player && !serverInfo.value.guests) return <SignInFirst reason="Sign in to take a seat." />;

  return <TakeSeat game={game} />;
}

function NoSeat({ game: { campaignId }, reason }: { game: proto.Game; reason: string }) {
  return (
    <p class="no-seat" role="status">
      {reason} You can watch, or{" "}
      {campaignId ? (
        <a href={campaignLink(campaignId)}>go back to the promotion</a>
      ) : (
        <a href={LINKS.lobby}>find another game</a>
      )}
      .
    </p>
  );
}

function SignInFirst({ reason }: { reason: string }) {
  return (
    <div class="seat-offer">
      <p>{reason}</p>
      <SignInLink class="button red" />
    </div>
  );
}

function TakeSeat({ game }: { game: proto.Game }) {
  const action = useAction(currentPlayer.value?.token ?? chosenName.value);

  return (
    <form class="seat-offer" onSubmit={action.submit(() => takeSeat(game.id))}>
      {isRunning(game) && <p>There's still time to join and catch up.</p>}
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
