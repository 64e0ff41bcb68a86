import type { proto } from "@ladders/client/web";
import { rulesFromProto } from "@ladders/contracts";
import { acceptConditions, ConditionsCheck } from "../campaign/conditions.js";
import { describeRules } from "../choice/describe-rules.js";
import { ErrorMessage } from "../components/error-message.js";
import { TapGuard } from "../components/tap-guard.js";
import { linkTo } from "../language/tags.js";
import { rich, t } from "../language/translate.js";
import { takeSeat } from "../lobby/seat.js";
import { playerName, tokenRefusal } from "../player/identity.js";
import { NameField } from "../player/name-field.js";
import { chosenName, currentPlayer, ensurePlayer } from "../player/player.js";
import { campaignLink, LINKS } from "../routes.js";
import { server, useAction, useQuery } from "../server/calls.js";
import { serverInfo } from "../server/server-info.js";
import { SignInLink } from "../sign-in/sign-in-link.js";
import { whyNoSeat } from "./describe-seat.js";
import { isBarred, isRunning, seatOf } from "./state.js";

/** Offers a visitor a seat, or says why there is none for them. */
export function SeatOffer({ game }: { game: proto.Game }) {
  const player = currentPlayer.value;
  const { value: standing } = useQuery(`${game.campaignId} ${player?.token}`, async (signal) =>
    game.campaignId
      ? (player?.client ?? server).campaign.getCampaign({ campaignId: game.campaignId }, { signal })
      : undefined,
  );
  const campaign = standing?.campaign;
  const refusesGuests = campaign?.allowGuests === false;
  const isUninvited = isBarred(game, player?.id);

  if (seatOf(game, player?.id)) return <NoSeat game={game} reason={t("offer.out")} />;
  if (!game.joinable) return <NoSeat game={game} reason={whyNoSeat(game)} />;
  if (tokenRefusal.value) return <ErrorMessage error={tokenRefusal.value} />;
  if (isUninvited && !player) {
    return <SignInFirst reason={t("offer.invitedSignIn")} />;
  }
  if (isUninvited) {
    return <NoSeat game={game} reason={t("offer.uninvited")} />;
  }
  if (refusesGuests && (!player || player.isGuest)) {
    return <SignInFirst reason={t("offer.noGuests")} />;
  }
  if (!player && !serverInfo.value.guests) return <SignInFirst reason={t("offer.signIn")} />;

  return (
    <TakeSeat game={game} conditions={standing?.conditionsAccepted ? undefined : campaign?.conditions} />
  );
}

function NoSeat({ game: { campaignId }, reason }: { game: proto.Game; reason: string }) {
  return (
    <p class="no-seat" role="status">
      {reason}{" "}
      {campaignId
        ? rich("offer.watchOrCampaign", { a: linkTo(campaignLink(campaignId)) })
        : rich("offer.watchOrOther", { a: linkTo(LINKS.lobby) })}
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

function TakeSeat({ game, conditions }: { game: proto.Game; conditions: proto.Conditions | undefined }) {
  const action = useAction(currentPlayer.value?.token ?? chosenName.value);
  const houseRules = describeRules(rulesFromProto(game.rules), game.tableRules);
  const name = <bdi>{playerName.value ?? chosenName.value}</bdi>;

  async function sitDown(): Promise<void> {
    const player = await ensurePlayer();
    if (conditions) await acceptConditions(player, game.campaignId, conditions);
    await takeSeat(player, game.id);
  }

  return (
    <form class="seat-offer" onSubmit={action.submit(sitDown)}>
      {isRunning(game) && <p>{t("offer.stillTime")}</p>}
      {houseRules.length > 0 && (
        <p>
          <strong>{t("offer.houseRules")}</strong> {houseRules.join(" ")}
        </p>
      )}
      {game.campaignId && <p>{rich("offer.isEntry", { a: linkTo(campaignLink(game.campaignId)) })}</p>}
      {conditions && <ConditionsCheck conditions={conditions} />}
      <NameField />
      <TapGuard>
        <button type="submit" class="button red" aria-busy={action.isBusy}>
          {game.campaignId ? <span>{rich("offer.takeSeatAs", { name })}</span> : t("offer.takeSeat")}
        </button>
      </TapGuard>
      <ErrorMessage error={action.error} />
    </form>
  );
}
